declare module 'emoji:*' {
  const url: string;
  export default url;
}
