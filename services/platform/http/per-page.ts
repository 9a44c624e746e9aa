import type { PublicContext } from "./binding.ts";

/**
 * A read that several of one page's calls need. They share its result, by the rest of its arguments, and nothing is
 * kept for the next page. The result is not theirs to change.
 */
export function oncePerPage<Context extends PublicContext, Asked extends unknown[], Result>(
  read: (context: Context, ...asked: Asked) => Promise<Result>,
): (context: Context, ...asked: Asked) => Promise<Result> {
  const pages = new WeakMap<object, Map<string, Promise<Result>>>();
  return (context, ...asked) => {
    const results = pages.get(context.page) ?? new Map<string, Promise<Result>>();
    const key = JSON.stringify(asked);
    const result = results.get(key) ?? read(context, ...asked);
    pages.set(context.page, results.set(key, result));
    return result;
  };
}
