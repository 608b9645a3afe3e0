/** The build makes it a file of its own, for a script to link to. */
declare module '*.lazy.css' {
  const url: string;
  export default url;
}

// Components import their stylesheets, and the build gathers them into one.
declare module '*.css';
