/** The build bundles a roster file as its text. */
declare module '*.ros' {
  const text: string;
  export default text;
}
