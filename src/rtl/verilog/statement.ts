import type { Block, Statement } from '../netlist.ts';
import { writeExpr, writeValue, writeWord } from './expression.ts';
import { comment, indent } from './layout.ts';

type Assignment = '=' | '<=';
type If = Extract<Statement, { kind: 'if' }>;

export function writeBlock(block: Block, assignment: Assignment): string[] {
  return block.flatMap((statement) => writeStatement(statement, assignment));
}

const isOneLiner = (block: Block): boolean => block.length === 1 && ['set', 'write'].includes(block[0].kind);

function writeStatement(statement: Statement, assignment: Assignment): string[] {
  switch (statement.kind) {
    case 'note':
      return comment(statement.text);
    case 'set':
      return [`${statement.net.name} ${assignment} ${writeValue(statement.value)};`];
    case 'write':
      return [`${writeWord(statement.memory, statement.address)} <= ${writeValue(statement.value)};`];
    case 'if':
      return writeIf(statement, assignment);
    case 'switch': {
      const arm = (head: string, body: Block): string[] => {
        const lines = writeBlock(body, assignment);
        if (body.length === 0 || isOneLiner(body)) return [`${head}: ${lines[0] ?? ';'}`];
        return [`${head}: begin`, ...indent(lines), 'end'];
      };
      const arms = statement.cases.flatMap(({ match, body }) => arm(writeExpr(match), body));
      const isFull = statement.cases.length === 2 ** statement.subject.width && statement.otherwise.length === 0;
      if (!isFull) arms.push(...arm('default', statement.otherwise));
      return [`case (${writeExpr(statement.subject)})`, ...indent(arms), 'endcase'];
    }
  }
}

function writeIf(statement: If, assignment: Assignment): string[] {
  const arms: [head: string, body: Block][] = [];
  let rest: Block = [statement];
  while (rest.length === 1 && rest[0].kind === 'if') {
    const { condition, body, otherwise }: If = rest[0];
    arms.push([`${arms.length ? 'else ' : ''}if (${writeExpr(condition)})`, body]);
    rest = otherwise;
  }
  if (rest.length > 0) arms.push(['else', rest]);

  if (arms.every(([, body]) => isOneLiner(body))) {
    return arms.map(([head, body]) => `${head} ${writeBlock(body, assignment)[0]}`);
  }
  const lines = arms.flatMap(([head, body], index) => [
    `${index ? 'end ' : ''}${head} begin`,
    ...indent(writeBlock(body, assignment)),
  ]);
  return [...lines, 'end'];
}
