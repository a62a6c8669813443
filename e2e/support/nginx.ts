import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunningServer } from '#server/node/server.ts';
import { freePort, recipe, runNginx } from '../../tests/support/proxies.ts';

export { freePort, nginxPath } from '../../tests/support/proxies.ts';

/** Real nginx on a loopback port, serving a copy of a built site. The address includes `base`. */
export async function startNginx({
  root,
  base = '/',
}: {
  root: string;
  base?: string;
}): Promise<RunningServer> {
  const port = await freePort();
  // Edited for a sub-path as its own comment tells an owner to.
  const site = recipe('nginx.conf').replace(/ \/(?=.*# SUB-PATH$)/gm, ` ${base}`);
  const { folder, close } = await runNginx(
    `server { listen 127.0.0.1:${port}; root www; include site.conf; }`,
    { 'site.conf': site },
  );
  await cp(root, join(folder, 'www', base), { recursive: true });
  return { url: `http://127.0.0.1:${port}${base.slice(0, -1)}`, close };
}
