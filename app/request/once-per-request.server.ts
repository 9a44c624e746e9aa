import type { AppLoadContext } from "@remix-run/node";

/** Keeps a value for one request. Its action and all its loaders share their context, and so share the value. */
export function oncePerRequest<Value>(): (context: AppLoadContext, make: () => Value) => Value {
  const made = new WeakMap<AppLoadContext, Value>();
  return (context, make) => {
    const value = made.get(context) ?? make();
    made.set(context, value);
    return value;
  };
}
