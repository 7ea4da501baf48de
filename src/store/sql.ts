import type { Connection, Parameters, Prepared } from './driver.ts';

export interface Statement<Row = never> {
  readonly text: string;
  /** Never set: it carries the type of the rows. */
  readonly row?: Row;
}

/** The text of every statement, so that a test can check the plan of each. */
export const ALL_STATEMENTS: string[] = [];

export function statement<Row = never>(text: string): Statement<Row> {
  ALL_STATEMENTS.push(text);
  return { text };
}

/** Runs statements on one connection, preparing each when it is first used. */
export class Sql {
  readonly connection: Connection;
  private readonly prepared = new Map<Statement<unknown>, Prepared>();

  constructor(connection: Connection) {
    this.connection = connection;
  }

  run(statement: Statement, parameters: Parameters = {}): ReturnType<Prepared['run']> {
    return this.prepare(statement).run(parameters);
  }

  get<Row>(statement: Statement<Row>, parameters: Parameters = {}): Row | undefined {
    return this.prepare(statement).get(parameters) as Row | undefined;
  }

  all<Row>(statement: Statement<Row>, parameters: Parameters = {}): Row[] {
    return this.prepare(statement).all(parameters) as Row[];
  }

  private prepare(statement: Statement<unknown>): Prepared {
    let prepared = this.prepared.get(statement);
    if (!prepared) {
      prepared = this.connection.prepare(statement.text);
      this.prepared.set(statement, prepared);
    }
    return prepared;
  }
}
