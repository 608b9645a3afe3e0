declare module 'opencc-js/dict/*' {
  /** `甲 乙|丙 丁`: each character, and what it becomes. */
  const pairs: string;
  export default pairs;
}
