import { Icon } from '../../ui/Icon.tsx';
import { PagedList } from '../../ui/interactive/PagedList.tsx';
import { SearchField } from '../../ui/interactive/SearchField.tsx';
import { Empty, Notice } from '../../ui/Notice.tsx';
import { useSite } from '../../ui/site-context.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import type { SearchData } from './data.ts';
import { SearchResults } from './SearchResults.tsx';
import { SectionLinks } from './SectionLinks.tsx';
import './search.css';

export function SearchScreen({ query, tabs, list, otherLanguage, partial }: SearchData) {
  const { address, t } = useSite();
  const found = list.items.length > 0 || list.nextHref !== undefined;
  return (
    <div className="page search">
      <h1 className="muted">{t('global.search')}</h1>
      <SearchField query={query} />
      {tabs.length > 0 && <Tabs label={t('list.tabs')} choices={tabs} />}
      {partial && <Notice>{t('search.partial')}</Notice>}
      <div role="status">
        {found && <p className="search-summary muted">{t('global.search-result-for', { key: query })}</p>}
        {query && !found && (
          <Empty message={t('global.no-result-for', { key: query })}>
            {otherLanguage && (
              <a className="action underlined" href={otherLanguage.href}>
                {t('search.other-language', { count: otherLanguage.count })}
                <Icon name="right" />
              </a>
            )}
          </Empty>
        )}
      </div>
      {found && (
        <PagedList key={address} list={list}>
          {(results) => <SearchResults results={results} />}
        </PagedList>
      )}
      {!found && <SectionLinks />}
    </div>
  );
}
