import { useActionData, useLocation } from "@remix-run/react";
import { useRef } from "react";

/** Remix's `useActionData`, except that a refresh in the background, as while analyses run, does not take it away. */
export const usePostResult: typeof useActionData = <Action>() => {
  const data = useActionData<Action>();
  const { key } = useLocation();
  const last = useRef({ key, data });
  if (data !== undefined || key !== last.current.key) last.current = { key, data };
  return last.current.data;
};
