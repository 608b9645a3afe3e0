/** Commits the working tree to a new repository in a temporary folder, and installs that once for every test. */
import { chmod, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { sh } from './programs.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Holds `app`: the repository after `npm ci`. Tests that change it work on a copy. */
    workspace: string;
  }
}

export default async function setup({ provide }: TestProject): Promise<() => Promise<void>> {
  const workspace = await realpath(await mkdtemp(join(tmpdir(), 'studio-deploy-')));
  const remove = () => rm(workspace, { recursive: true, force: true });
  const app = join(workspace, 'app');
  try {
    // One test runs as another user.
    await chmod(workspace, 0o755);
    const copy = `git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -cT - | tar -xC '${app}'`;
    await sh(`mkdir '${app}' && ${copy}`, join(import.meta.dirname, '../../..'));
    const author = '-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false';
    await sh(`git init -q && git add . && git ${author} commit -qm Copy && npm ci`, app);
  } catch (error) {
    await remove();
    throw error;
  }
  provide('workspace', workspace);
  return remove;
}
