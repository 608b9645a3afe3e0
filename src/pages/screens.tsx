import type { ComponentProps, ComponentType } from 'react';
import { AboutScreen } from './about/AboutScreen.tsx';
import { ArchiveScreen } from './archive/ArchiveScreen.tsx';
import { ChronologyScreen } from './chronology/ChronologyScreen.tsx';
import { ErrorScreen } from './error/ErrorScreen.tsx';
import { HomeScreen } from './home/HomeScreen.tsx';
import { ItemScreen } from './item/ItemScreen.tsx';
import { ListScreen } from './list/ListScreen.tsx';
import { SearchScreen } from './search/SearchScreen.tsx';

/** By the name that a loader gives in `screen`. */
const SCREENS = {
  about: AboutScreen,
  archive: ArchiveScreen,
  chronology: ChronologyScreen,
  error: ErrorScreen,
  home: HomeScreen,
  item: ItemScreen,
  list: ListScreen,
  search: SearchScreen,
};

type Screens = typeof SCREENS;
export type ScreenData = { [Name in keyof Screens]: ComponentProps<Screens[Name]> & { screen: Name } }[keyof Screens];

export function Screen({ data }: { data: ScreenData }) {
  const View = SCREENS[data.screen] as ComponentType<ScreenData>;
  return <View {...data} />;
}
