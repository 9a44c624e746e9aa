import { FocusTrap, FocusTrapFeatures } from "@headlessui/react";
import type { HTMLAttributes, ReactElement } from "react";

const { InitialFocus, TabLock, AutoFocus } = FocusTrapFeatures;

/** Headless UI's own dialog renders nothing on the server, so only its focus trap is used. */
export default function Trap(props: HTMLAttributes<HTMLDivElement>): ReactElement {
  return <FocusTrap features={InitialFocus | TabLock | AutoFocus} {...props} />;
}
