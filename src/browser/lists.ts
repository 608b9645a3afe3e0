import type { Paged } from '../content/display.ts';
import { listOf, type Page } from '../pages/page.ts';

type List = Paged<{ id: number }>;
type Load = (address: string) => Promise<Page>;

/** How many pages that bring nothing new are passed over in one go. */
const EMPTY_PAGES_PASSED = 10;

function appended<Data extends { list: List }>(data: Data, next: List): Data {
  const { items, previousHref } = data.list;
  const byId = new Map(items.map((item) => [item.id, item]));
  for (const item of next.items) if (!byId.has(item.id)) byId.set(item.id, item);
  return { ...data, list: { items: [...byId.values()], page: next.page, previousHref, nextHref: next.nextHref } };
}

async function withNextPage(page: Page, load: Load): Promise<Page> {
  const { data } = page;
  if (!('list' in data) || !data.list.nextHref) return page;
  const next = await load(data.list.nextHref);
  // A list that has shrunk since it was counted ends early.
  const pastTheEnd = next.data.screen === 'error' && next.data.status === 404;
  const list = pastTheEnd ? { items: [], page: data.list.page } : listOf(next);
  if (!list) throw new Error(`${data.list.nextHref} gave no list`);
  return { ...page, data: appended(data, list) };
}

/** The same page with a longer list, or with a list that is known to have ended. */
export async function withMoreItems(page: Page, load: Load): Promise<Page> {
  let longer = page;
  for (let passed = 0; passed <= EMPTY_PAGES_PASSED; passed++) {
    longer = await withNextPage(longer, load);
    if (listOf(longer)?.items.length !== listOf(page)?.items.length) break;
  }
  return longer;
}

/** The same page with its list loaded as far as it once was, or as far as it can be. */
export async function withPagesUpTo(page: Page, lastPage: number, load: Load): Promise<Page> {
  let longer = page;
  try {
    for (let at = listOf(page)?.page ?? lastPage; at < lastPage; at++) longer = await withNextPage(longer, load);
  } catch (error) {
    console.warn('The list could not be restored in full', error);
  }
  return longer;
}
