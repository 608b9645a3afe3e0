export { default } from '../Works.jsx';

export const revalidate = 900;
