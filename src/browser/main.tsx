import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { PAGE_DATA_ID, type Page, ROOT_ID } from '../pages/page.ts';
import { Shell } from './Shell.tsx';

const root = document.getElementById(ROOT_ID);
const pageData = document.getElementById(PAGE_DATA_ID)?.textContent;
if (!root || !pageData) throw new Error(`The document lacks #${ROOT_ID} or #${PAGE_DATA_ID}`);
const first: Page = JSON.parse(pageData);

hydrateRoot(
  root,
  <BrowserRouter useTransitions={false}>
    <Shell first={first} />
  </BrowserRouter>,
);
