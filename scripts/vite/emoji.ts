import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
}

const PREFIX = 'emoji:';

/** `import url from 'emoji:tiger'` extracts one Fluent Emoji as an SVG file. */
export function emoji(): Plugin {
  let set: IconSet | undefined;
  return {
    name: 'emoji',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const file = createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji/icons.json');
      set ??= JSON.parse(readFileSync(file, 'utf8')) as IconSet;
      const name = id.slice(PREFIX.length + 1);
      const icon = set.icons[name] ?? this.error(`Fluent Emoji has no "${name}".`);
      const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${set.width} ${set.height}">${icon.body}</svg>`;
      const reference = this.emitFile({ type: 'asset', name: `${name}.svg`, source });
      return `export default import.meta.ROLLUP_FILE_URL_${reference};`;
    },
  };
}
