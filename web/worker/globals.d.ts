// The build fills these in.

declare const RELEASE: string;
declare const PROGRAM: string;
declare const FILES: string[];
