/** A studio indexed for the questions that the REST API asks. */
import type { PostType, Studio, StudioMedia, StudioPost } from '../studio.ts';
import { addSeconds } from './text.ts';

export type SortKey = 'date' | 'id' | 'modified';
export type Store = ReturnType<typeof createStore>;

export function compare(a: string | number, b: string | number): number {
  return Number(a > b) - Number(a < b);
}

function indexOf({ posts, media }: Studio) {
  return {
    posts: new Map(posts.map((post) => [post.id, post])),
    media: new Map(media.map((file) => [file.id, file])),
    uploads: new Map(media.map((file) => [file.path, file])),
    sorted: new Map<string, StudioPost[]>(),
  };
}

export function createStore(studio: Studio) {
  let index = indexOf(studio);
  const nextSecond = () =>
    addSeconds(
      [...studio.posts, ...studio.media].reduce(
        (latest, { modified = '' }) => (modified > latest ? modified : latest),
        '2030-01-01T00:00:00',
      ),
      1,
    );

  function replace(id: number, { posts = [], media = [] }: Partial<Studio>): void {
    studio.posts = [...studio.posts.filter((post) => post.id !== id), ...posts];
    studio.media = [...studio.media.filter((file) => file.id !== id), ...media];
    index = indexOf(studio);
  }

  return {
    studio,
    term: (id: number) => studio.terms.find((term) => term.id === id),
    media: (id: number) => index.media.get(id),
    upload: (path: string) => index.uploads.get(path),
    /** Drafts included. */
    post: (id: number) => index.posts.get(id),

    /** Posts that tie come in a new order every time, as a database is free to give them. */
    ascending(type: PostType, key: SortKey): readonly StudioPost[] {
      const name = `${type} ${key}`;
      const posts =
        index.sorted.get(name) ?? studio.posts.filter((post) => post.type === type && post.status === 'publish');
      if (key !== 'id' || !index.sorted.has(name)) posts.reverse().sort((a, b) => compare(a[key], b[key]));
      index.sorted.set(name, posts);
      return posts;
    },

    savePost: (post: StudioPost, stamp: 'new' | 'kept' = 'new') =>
      replace(post.id, { posts: [stamp === 'new' ? { ...post, modified: nextSecond() } : post] }),
    saveMedia: (file: StudioMedia) => replace(file.id, { media: [{ ...file, modified: nextSecond() }] }),
    delete: (id: number) => replace(id, {}),
  };
}
