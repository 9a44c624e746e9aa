import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { DECISIONS, type Decision } from "#contract/common/findings.ts";
import { decisionNames, reviewWords } from "./review-names.ts";
import { useT } from "./words.ts";

type Props = {
  id: string;
  counts: Record<Decision, number>;
  /** How many of the undecided are checks, which are counted apart. */
  openChecks?: number;
  linkTo?(decision: Decision): string;
};

/** A document's findings by decision, for a row of a list. Each count opens those findings. */
export function FindingCounts({ id, counts: all, openChecks = 0, linkTo }: Props): ReactElement {
  const t = useT();
  const counts = { ...all, suspected: all.suspected - openChecks };
  const present = DECISIONS.filter((decision) => counts[decision] > 0);
  if (present.length + openChecks === 0) return <>—</>;
  return (
    <ul>
      {present.map((decision) => (
        <li key={decision}>
          <Link
            to={linkTo?.(decision) ?? `/detail?id=${id}&show=${decision}`}
            className="inline-block py-0.5 hover:underline"
          >
            {t(decisionNames[decision])} {counts[decision]}
          </Link>
        </li>
      ))}
      {openChecks > 0 && (
        <li>
          <Link
            to={`/detail?id=${id}&show=suspected&finding=checks#checks`}
            className="inline-block py-0.5 hover:underline"
          >
            {t(reviewWords.openChecks)} {openChecks}
          </Link>
        </li>
      )}
    </ul>
  );
}
