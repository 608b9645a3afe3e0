// The benchmark writes view.js and page.json beside this folder's copy.
import { readFile } from 'node:fs/promises';
import { unstable_cache as cached } from 'next/cache';
import { App } from '../view.js';

const readData = cached(async () => JSON.parse(await readFile('page.json', 'utf8')), ['page'], { revalidate: 900 });

export default async function Works() {
  const { page, head } = await readData();
  return (
    <>
      <title>{page.meta.title}</title>
      {head.map(({ tag: Tag, attributes }) => (
        <Tag key={Object.values(attributes).join()} {...attributes} />
      ))}
      <App page={page} />
    </>
  );
}
