/** Writes circuits as WebAssembly text, in which a vector holds 128 values of a signal. */
import { splat } from "../wat.ts";
import type { Signal } from "./signal.ts";

/** WebAssembly text, and the declarations of the locals that it uses: `$G0`, `$G1` and so on. */
export interface Code {
  readonly locals: string;
  readonly code: string;
}

/** Keeps the value of an expression in a local, and gives that. Equal expressions share one. */
export type Share = (expression: string) => string;

/** The code that `write` appends, in which each shared value is set just before its first use. */
export function withLocals(write: (share: Share, append: (code: string) => void) => void): Code {
  const names = new Map<string, string>();
  let code = "";
  const share = (expression: string): string => {
    // Parameters and shared values never change, so they need no copy.
    if (/^\(local.get (\$G|\d)/.test(expression)) return expression;
    if (!names.has(expression)) {
      code += `(local.set $G${names.size} ${expression})\n`;
      names.set(expression, `(local.get $G${names.size})`);
    }
    return names.get(expression)!;
  };
  write(share, (more) => code += more);
  return { locals: Array.from(names, (_, n) => `(local $G${n} v128)`).join(""), code };
}

/** An expression for a signal, given one for each of its inputs. */
export function writeCircuit(
  circuit: Signal,
  input: (index: number) => string,
  share: Share,
): string {
  const values = new Map<Signal, string>();
  const valueOf = (signal: Signal): string => {
    if (!values.has(signal)) values.set(signal, expressionOf(signal));
    return values.get(signal)!;
  };
  const expressionOf = (signal: Signal): string => {
    if (signal.kind === "constant") return splat("i32x4", signal.bits);
    if (signal.kind === "input") return share(input(signal.index));
    return share(`(v128.${signal.kind} ${signal.inputs.map(valueOf).join(" ")})`);
  };
  return valueOf(circuit);
}
