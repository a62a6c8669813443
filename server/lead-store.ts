import { mkdir, open, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Lead } from '#domain/lead.ts';
import { fromLine, leadFile, readLines, toLine } from './lead-file.ts';

export interface LeadStore {
  /** Resolves once the lead is safely on disk, whether by this call or an earlier one. */
  add: (lead: Lead) => Promise<void>;
  /** Resolves once no write is under way. */
  settled: () => Promise<void>;
}

/** A new file survives a power cut only once the folder that lists it is flushed too. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

async function endsMidLine(file: FileHandle, size: number): Promise<boolean> {
  if (size === 0) return false;
  const { buffer } = await file.read(Buffer.alloc(1), 0, 1, size - 1);
  return buffer.toString() !== '\n';
}

/**
 * An append-only file of leads. It is opened afresh for each write, and whatever it has gained is
 * read first, so it may be torn by a crash, half written on a full disk or moved away by its owner.
 */
export async function openLeadStore(dataDir: string): Promise<LeadStore> {
  const path = leadFile(dataDir);
  const ids = new Set<string>();
  let known = { inode: -1, size: 0 };

  async function catchUp(file: FileHandle): Promise<void> {
    const { ino: inode, size } = await file.stat();
    const start = inode === known.inode && size >= known.size ? known.size : 0;
    if (start === 0) await syncFolder(dataDir);
    if (size > start) {
      for await (const line of readLines(path, start)) {
        const stored = fromLine(line);
        if (stored) ids.add(stored.id);
      }
    }
    known = { inode, size };
  }

  async function commit(leads: Lead[]): Promise<void> {
    const created = await mkdir(dataDir, { recursive: true, mode: 0o700 });
    if (created) await syncFolder(dirname(created));
    const file = await open(path, 'a+', 0o600);
    try {
      await catchUp(file);
      const lines = leads.filter(({ id }) => !ids.has(id)).map(toLine);
      if (lines.length > 0) {
        const text = ((await endsMidLine(file, known.size)) ? '\n' : '') + lines.join('');
        await file.appendFile(text);
        known.size += Buffer.byteLength(text);
      }
      // Even for repeats: a process that was killed may have written them without flushing.
      await file.datasync();
      for (const { id } of leads) ids.add(id);
    } finally {
      await file.close();
    }
  }

  // Leads that arrive during one write share the next, and so share one flush.
  let next: { leads: Map<string, Lead>; stored: Promise<void> } | undefined;
  let idle = Promise.resolve();

  function add(lead: Lead): Promise<void> {
    if (!next) {
      const leads = new Map<string, Lead>();
      const stored = idle.then(() => {
        next = undefined;
        return commit([...leads.values()]);
      });
      next = { leads, stored };
      idle = stored.catch(() => undefined);
    }
    if (!next.leads.has(lead.id)) next.leads.set(lead.id, lead);
    return next.stored;
  }

  await commit([]);
  return { add, settled: () => idle };
}
