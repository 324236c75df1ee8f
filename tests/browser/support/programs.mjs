import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that an environment variable names, or else the first of `names` on PATH. */
export function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] || paths.find(existsSync);
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to its path.`);
  return found;
}
