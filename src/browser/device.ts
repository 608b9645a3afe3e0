import { useEffect, useState } from 'react';
import type { Device } from '../ui/interactive/browser-context.ts';

const RESIZE_DEBOUNCE_MS = 300;
const SMALL_WIDTH = 480;
const MOBILE_WIDTH = 576;

/** In order: WeChat's user agent may name QQ's engine too. The QQ app says `QQ/`; QQ Browser is a browser. */
const APPS: [Device['app'], RegExp][] = [
  ['wechat', /MicroMessenger/i],
  ['weibo', /Weibo/i],
  ['qq', /\bQQ\//i],
  ['browser', /Mozilla|Opera/i],
];

export function describeDevice(userAgent: string, width: number, height: number): Omit<Device, 'online' | 'frugal'> {
  return {
    type: /Android|webOS|iPhone|iPod|tablet|BlackBerry|Mobile/i.test(userAgent) ? 'mobile' : 'desktop',
    ios: /iPhone|iPad|iPod/i.test(userAgent),
    android: /Android/i.test(userAgent),
    app: APPS.find(([, pattern]) => pattern.test(userAgent))?.[0] ?? 'unknown',
    width,
    height,
    size: width <= SMALL_WIDTH ? 'small' : 'big',
    mobile: width <= MOBILE_WIDTH,
  };
}

export function isFrugal(): boolean {
  const { connection }: Navigator & { connection?: { saveData?: boolean; effectiveType?: string } } = navigator;
  return Boolean(connection?.saveData || connection?.effectiveType?.endsWith('2g'));
}

export function readDevice(): Device {
  const described = describeDevice(navigator.userAgent, innerWidth, innerHeight);
  return { ...described, online: navigator.onLine, frugal: isFrugal() };
}

/** The device as it is now. It is also written to the root element's data attributes, for style sheets. */
export function useDevice(): Device {
  const [device, setDevice] = useState(readDevice);

  useEffect(() => {
    const update = () => setDevice(readDevice());
    let timer = 0;
    addEventListener('online', update);
    addEventListener('offline', update);
    addEventListener('resize', () => {
      clearTimeout(timer);
      timer = window.setTimeout(update, RESIZE_DEBOUNCE_MS);
    });
  }, []);

  useEffect(() => {
    const { type, ios, android, app, size, mobile, online } = device;
    Object.assign(document.documentElement.dataset, { device: type, ios, android, app, size, mobile, online });
  }, [device]);

  return device;
}
