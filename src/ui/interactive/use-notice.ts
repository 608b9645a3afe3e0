import { useEffect, useState } from 'react';

const NOTICE_MS = 5000;

/** A line of feedback that clears itself. */
export function useNotice(): [string, (notice: string) => void] {
  const [notice, setNotice] = useState('');
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(setNotice, NOTICE_MS, '');
    return () => clearTimeout(timer);
  }, [notice]);
  return [notice, setNotice];
}
