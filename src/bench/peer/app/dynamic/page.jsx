import { connection } from 'next/server';
import Works from '../Works.jsx';

// Unlike `dynamic = 'force-dynamic'`, this leaves the data cache on.
export default async function Page() {
  await connection();
  return <Works />;
}
