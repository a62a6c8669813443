// The content folder, with as much of the browser's file system interface as the CMS uses.

/** Each file as last read, so that a save cannot undo an edit that was made elsewhere since. */
const versions = new Map<string, string>();

async function ask(path: string, init?: RequestInit): Promise<Response> {
  const address = `/admin/files/${path.split('/').map(encodeURIComponent).join('/')}`;
  const response = await fetch(address, {
    ...init,
    headers: { 'If-Match': versions.get(path) ?? '' },
  }).catch(() => {
    throw new Error(
      'The editor’s server has stopped: run `npm run dev` again, and save once more.',
    );
  });
  if (!response.ok) throw new Error(await response.text());
  versions.set(path, response.headers.get('ETag') ?? '');
  return response;
}

class ContentFile {
  readonly kind = 'file';
  readonly name: string;
  readonly #path: string;

  constructor(folder: string, name: string) {
    this.name = name;
    this.#path = folder + name;
  }

  async getFile(): Promise<File> {
    const data = await (await ask(this.#path)).blob();
    return new File([data], this.name, { type: data.type });
  }

  createWritable(): object {
    const write = async (body: Blob | string): Promise<void> => {
      await ask(this.#path, { method: 'PUT', body });
      await ask(this.#path, { method: 'HEAD' });
    };
    return { write, close() {} };
  }
}

export class ContentFolder {
  readonly kind = 'directory';
  /** Empty, or ending in a slash. */
  readonly #path: string;

  constructor(path = '') {
    this.#path = path;
  }

  getDirectoryHandle(name: string): ContentFolder {
    return new ContentFolder(`${this.#path}${name}/`);
  }

  getFileHandle(name: string): ContentFile {
    return new ContentFile(this.#path, name);
  }

  async removeEntry(name: string): Promise<void> {
    // The CMS also removes a folder that it has emptied, which may as well stay.
    if (versions.has(this.#path + name)) await ask(this.#path + name, { method: 'DELETE' });
  }

  async *entries(): AsyncGenerator<[string, ContentFile | ContentFolder]> {
    const all: string[] = await (await ask('')).json();
    const inside = all.filter((path) => path.startsWith(this.#path));
    const steps = inside.map((path) => path.slice(this.#path.length).replace(/\/.*/, '/'));
    for (const step of new Set(steps)) {
      const name = step.replace('/', '');
      yield [name, name === step ? this.getFileHandle(name) : this.getDirectoryHandle(name)];
    }
  }
}
