/** As rulebook.ts, beside vite.config.ts, converts it. */
declare module "*/rules.md" {
  export const html: string;
  export const sections: [number: string, title: string][];
}
