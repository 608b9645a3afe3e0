import { z } from 'zod';
import type { Locale } from '../../content/locales.ts';
import { isSection, type MenuEntry } from '../../content/model.ts';
import { ABOUT_SLUG, detailPath, localePath } from '../../content/paths.ts';
import { CmsError } from '../answer.ts';
import { kindOfType } from '../content-model.ts';
import type { Links } from './links.ts';
import { termPath } from './permalinks.ts';
import * as value from './values.ts';

const menuRow = z.object({
  ID: value.id,
  title: value.text,
  post_title: value.text,
  description: value.text,
  type: value.raw,
  object: value.raw,
  object_id: value.optionalId,
  slug: value.slug.optional().catch(undefined),
  url: value.raw,
  child_items: value.list,
});

function targetOf(
  { type, object, slug, url }: z.infer<typeof menuRow>,
  locale: Locale,
  links: Links,
): string | undefined {
  const kind = kindOfType(object);
  if (type === 'post_type_archive' && kind && kind !== 'page') return localePath(locale, kind);
  if (type === 'post_type' && kind && slug) return detailPath(locale, { kind, slug });
  return (type === 'taxonomy' && slug && termPath(locale, object, slug)) || links.href(url, locale);
}

function sectionOf(href: string | undefined): MenuEntry['section'] {
  const segment = href?.startsWith('/') ? href.split(/[/?#]/)[2] : undefined;
  return isSection(segment) || segment === ABOUT_SLUG ? segment : undefined;
}

function entriesOf(rows: unknown[], locale: Locale, context: value.ParseContext): MenuEntry[] {
  return value.parseRows(rows, menuRow, context.log).flatMap((row) => {
    const title = row.title || row.post_title;
    const label = title.replace(/^[#＃]\s*/, '');
    const target = targetOf(row, locale, context.links);
    const href = label === title ? target : undefined;
    const children = entriesOf(row.child_items, locale, context);
    const section = sectionOf(target) ?? (target ? undefined : children[0]?.section);
    const external = href !== undefined && !/^[/#]/.test(href);
    return label
      ? {
          id: row.ID,
          label,
          description: context.links.inText(row.description, locale),
          href,
          itemId: row.type === 'post_type' && kindOfType(row.object) ? row.object_id : undefined,
          external,
          section,
          children,
        }
      : [];
  });
}

export function parseMenu(body: unknown, locale: Locale, context: value.ParseContext): MenuEntry[] {
  const menu = z.object({ term_id: value.id, items: value.list }).safeParse(body);
  if (!menu.success) throw new CmsError('bad-answer', 'The answer is not a menu');
  return entriesOf(menu.data.items, locale, context);
}
