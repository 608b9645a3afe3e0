/** Joins the pages of a list into one. */
import type { Paged } from '../content/display.ts';
import { listOf, type Page } from '../pages/page.ts';

/** Error pages are pages too: it rejects only when no page came. */
export type LoadPage = (address: string) => Promise<Page>;

type List = Paged<{ id: number }>;

/** Undefined past the end, where a list that has shrunk may lead. */
async function loadList(address: string, load: LoadPage): Promise<List | undefined> {
  const page = await load(address);
  const list = listOf(page);
  const isPastTheEnd = page.data.screen === 'error' && page.data.status === 404;
  if (!list && !isPastTheEnd) throw new Error(`${address} gave no list`);
  return list;
}

function joined<Data>(data: Data, list: List, rest: (List | undefined)[]): Data {
  const parts = [list, ...rest].filter((part) => part !== undefined);
  const items = [...new Map(parts.flatMap((part) => part.items).map((item) => [item.id, item])).values()];
  // Without one version, the next page will not fit either, and has the list read again.
  const version = parts.every((part) => part.version === list.version) ? list.version : 'mixed';
  const page = list.page + parts.length - 1;
  return { ...data, list: { ...list, items, version, page, nextHref: rest[rest.length - 1]?.nextHref } };
}

/** The page with its list loaded as far as `lastPage`, or as it is if that fails. */
export function readList(page: Page, lastPage: number, load: LoadPage): Promise<Page> {
  return withPagesUpTo(page, lastPage, load).catch((error) => {
    console.warn('The list could not be restored', error);
    return page;
  });
}

async function withPagesUpTo(page: Page, lastPage: number, load: LoadPage): Promise<Page> {
  const list = listOf(page);
  if (!list?.nextHref || lastPage <= list.page) return page;
  const { nextHref, page: firstPage } = list;
  const addresses = Array.from({ length: lastPage - firstPage }, (_, at) =>
    nextHref.replace(/([?&]page=)\d+/, `$1${firstPage + at + 1}`),
  );
  return {
    ...page,
    data: joined(page.data, list, await Promise.all(addresses.map((address) => loadList(address, load)))),
  };
}

/** When the list has changed meanwhile, its items have moved between pages, so all of it is read again. */
export async function withNextPage(page: Page, load: LoadPage): Promise<Page> {
  const list = listOf(page);
  if (!list?.nextHref) return page;
  const next = await loadList(list.nextHref, load);
  if (next && next.version === list.version) return { ...page, data: joined(page.data, list, [next]) };
  const fresh = await load(page.address);
  if (!listOf(fresh)) throw new Error(`${page.address} is no longer a list`);
  return withPagesUpTo(fresh, list.page + 1, load);
}
