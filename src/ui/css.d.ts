// Components import their stylesheets, and the build gathers them into one.
declare module '*.css';
