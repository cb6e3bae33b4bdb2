import { RELEASES } from './facts/release';
import type { Fact } from './subject';
import { Table, type TableName } from './table';
import type { Minor } from './version';

/** The committed facts. Each table is read when it is first needed. */
export class Dataset {
  private readonly tables = new Map<string, Table<Fact>>();
  private readonly derivations = new Map<unknown, unknown>();

  constructor(private readonly readFile: (file: string) => Uint8Array) {}

  table<T extends Fact>({ file }: TableName<T>): Table<T> {
    let table = this.tables.get(file);
    if (!table) this.tables.set(file, (table = new Table(this.readFile(file))));
    return table as Table<T>;
  }

  /** An index over the facts, built once per dataset. `build` is its key, so pass a top-level function. */
  derived<T>(build: (dataset: Dataset) => T): T {
    if (!this.derivations.has(build)) this.derivations.set(build, build(this));
    return this.derivations.get(build) as T;
  }

  /** The newest release that the facts cover. */
  get newest(): Minor {
    return this.derived(newestRelease);
  }
}

function newestRelease(dataset: Dataset): Minor {
  const releases = dataset.table(RELEASES).all();
  return Math.max(...releases.map((release) => release.minor));
}
