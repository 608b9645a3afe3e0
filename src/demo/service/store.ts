/** A studio indexed for the questions that the REST API asks. */
import type { PostType, Studio, StudioPost } from '../studio.ts';
import { addSeconds, storedSlug } from './text.ts';

type SortKey = 'date' | 'id' | 'modified' | 'slug' | 'title';
export type Store = ReturnType<typeof createStore>;

export function compare(a: string | number, b: string | number): number {
  return Number(a > b) - Number(a < b);
}

export function ascendingBy(key: SortKey): (a: StudioPost, b: StudioPost) => number {
  return (a, b) => compare(a[key], b[key]) || a.id - b.id;
}

function indexPosts(posts: StudioPost[]) {
  const published = posts.filter((post) => post.status === 'publish').sort(ascendingBy('date'));
  const bySlug = new Map<string, StudioPost[]>();
  const termCounts = new Map<number, number>();
  for (const post of published) {
    const slug = storedSlug(post.slug);
    bySlug.set(slug, [...(bySlug.get(slug) ?? []), post]);
    for (const id of Object.values(post.terms).flat()) termCounts.set(id, (termCounts.get(id) ?? 0) + 1);
  }
  const byId = new Map(posts.map((post) => [post.id, post]));
  return { published, byId, bySlug, termCounts, sorted: new Map<string, StudioPost[]>() };
}

export function createStore(studio: Studio) {
  const terms = new Map(studio.terms.map((term) => [term.id, term]));
  const media = new Map(studio.media.map((file) => [file.id, file]));
  const uploads = new Map(studio.media.map((file) => [file.path, file]));
  let index = indexPosts(studio.posts);

  function replace(id: number, posts: StudioPost[]): void {
    studio.posts = [...studio.posts.filter((post) => post.id !== id), ...posts];
    index = indexPosts(studio.posts);
  }

  return {
    studio,
    term: (id: number) => terms.get(id),
    termCount: (id: number) => index.termCounts.get(id) ?? 0,
    media: (id: number) => media.get(id),
    upload: (path: string) => uploads.get(path),
    /** Drafts included. */
    post: (id: number) => index.byId.get(id),
    withSlug: (slug: string) => index.bySlug.get(storedSlug(slug)) ?? [],
    /** Oldest first. */
    published: (): readonly StudioPost[] => index.published,

    ascending(type: PostType, key: SortKey): readonly StudioPost[] {
      const name = `${type} ${key}`;
      const posts = index.sorted.get(name) ?? index.published.filter((p) => p.type === type).sort(ascendingBy(key));
      index.sorted.set(name, posts);
      return posts;
    },

    save(post: StudioPost): void {
      const latest = [post.date, ...studio.posts.map(({ modified }) => modified)].sort().at(-1) ?? post.date;
      replace(post.id, [{ ...post, modified: addSeconds(latest, 1) }]);
    },

    delete: (id: number) => replace(id, []),
  };
}
