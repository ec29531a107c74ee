import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdir, readdir, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

/** `npm run` leaves settings and a PATH that lead back into the checkout, which a user's shell would not have. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package_|lifecycle_|config_local_prefix)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd, env: USER_ENV });

const npm = (cwd, ...args) => run(cwd, "npm", ...args, "--prefer-offline", "--no-audit", "--no-fund");

/**
 * A new repository of what `git add --all` would commit, so that both ways of installing test the files as they are
 * on disk, and neither builds in the checkout.
 */
async function copyCheckout(scratch) {
  const copy = join(scratch, "source");
  const { stdout } = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of stdout.split("\0").filter(existsSync)) await cp(file, join(copy, file));
  await run(copy, "git", "init");
  await run(copy, "git", "add", "--all");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"];
  await run(copy, "git", ...author, "commit", "--message=Copy");
  return copy;
}

export async function tarball(source) {
  await npm(source, "ci", "--ignore-scripts");
  await npm(source, "pack");
  return join(
    source,
    (await readdir(source)).find((name) => name.endsWith(".tgz")),
  );
}

export const gitUrl = (source) => `git+${pathToFileURL(source)}`;

/** Returns the folder of an empty project that Porchlight has been installed into. */
export async function install(scratch, packageFrom) {
  const project = join(scratch, "project");
  await mkdir(project);
  await writeFile(join(project, "package.json"), "{}");
  await npm(project, "install", await packageFrom(await copyCheckout(scratch)));
  return project;
}
