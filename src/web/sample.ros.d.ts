/** The build takes the file in as text. */
declare const text: string;
export default text;
