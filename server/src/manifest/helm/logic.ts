import { isUndecidable, truthOf, Unknown, unknownResult, type Value } from './value';

export function not(value: Value): Value {
  const truth = truthOf(value);
  return truth === undefined ? unknownResult('not', [value], { logic: { operator: 'not', operand: value } }) : !truth;
}

/** Go's `and` and `or`, which give the operand that decides. `default` and `coalesce` are forms of `or`. */
export function combine(operator: 'and' | 'or', args: readonly Value[]): Value {
  const operands: Value[] = [];
  for (const [index, operand] of args.entries()) {
    const truth = truthOf(operand);
    const decides = truth === (operator === 'or');
    if (decides && operator === 'and') return operand;
    if (decides || truth === undefined || index === args.length - 1) operands.push(operand);
    if (decides) break;
  }
  const [first = null] = operands;
  return operands.length > 1 ? unknownResult(operator, operands, { logic: { operator, operands } }) : first;
}

export function equal(left: Value, right: Value): Value {
  if (right instanceof Unknown && !(left instanceof Unknown)) return equal(right, left);
  if (!(left instanceof Unknown)) return left === right;
  if (typeof right === 'object' || isUndecidable(left)) return unknownResult('eq', [left, right]);
  if (!right || right === true) return right ? left : not(left);
  const { logic } = left.traits;
  if (logic && (right === 'true' || right === 'false')) return right === 'true' ? left : not(left);
  const [setting, fallback, more] = logic?.operator === 'or' ? logic.operands : [];
  if (setting instanceof Unknown && !setting.traits.logic && typeof fallback === 'string' && more === undefined) {
    return combine('or', [combine('and', [not(setting), fallback === right]), equal(setting, right)]);
  }
  return unknownResult('eq', [left, right], { logic: { operator: 'is', operand: left, constant: String(right) } });
}
