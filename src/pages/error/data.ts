export interface ErrorData {
  screen: 'error';
  /** 0 when the browser could not reach the site. */
  status: number;
  message: string;
}
