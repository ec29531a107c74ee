/** Whether a first visit is sent this file of the build before it can roll. */
export const isSentFirst = (file: string): boolean =>
  /^(index\.html|index-[\w-]+\.js|icon\.svg|manifest\.webmanifest)$/.test(file);
