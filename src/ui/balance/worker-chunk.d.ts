/** See scripts/worker-chunk.ts. */
declare module '*?worker-chunk' {
  const url: string;
  export default url;
}
