import { type ReactElement, useEffect, useState } from "react";
import { common, useT } from "#app/components/words.ts";
import { generalNotices } from "#contract/common/notices.ts";
import type { RegionNode } from "#contract/common/regions/endpoints.ts";
import { OWN_LEVEL } from "#contract/common/regions/values.ts";
import { catalogue } from "#contract/common/wording.ts";

const messages = catalogue({
  provinces: { zh: "省级地区", en: "Province" },
  beneath: { zh: "{name}的下级地区", en: "Within {name}" },
  use: { zh: "使用此地区", en: "Use this region" },
});

const OWN_LEVEL_NODE: RegionNode = { code: OWN_LEVEL, name: OWN_LEVEL, isCustom: false, childSize: 0, child: [] };

/** One list for each level, each fetched when the one above is chosen. A municipality has two levels. */
export function RegionPicker({
  allowsOwnLevel,
  onPick,
}: {
  allowsOwnLevel: boolean;
  onPick(label: string): void;
}): ReactElement {
  const t = useT();
  const [chosen, setChosen] = useState<RegionNode[]>([]);
  const parents = [undefined, ...chosen.filter(({ childSize }) => childSize > 0)];
  return (
    <div className="cluster mt-1">
      {parents.map((parent, depth) => (
        <Level
          key={parent?.code ?? ""}
          parent={parent}
          extra={parent && allowsOwnLevel ? [OWN_LEVEL_NODE] : []}
          onChoose={(node) => setChosen([...chosen.slice(0, depth), ...(node ? [node] : [])])}
        />
      ))}
      {chosen.length > 0 && (
        <button type="button" onClick={() => onPick(chosen.map(({ name }) => name).join("/"))} className="button">
          {t(messages.use)}
        </button>
      )}
    </div>
  );
}

type LevelProps = { parent: RegionNode | undefined; extra: RegionNode[]; onChoose(node: RegionNode | undefined): void };

function Level({ parent, extra, onChoose }: LevelProps): ReactElement {
  const t = useT();
  const [nodes, setNodes] = useState<RegionNode[] | "failed">([]);
  const code = parent?.code ?? "";

  // Not a fetcher: one that fails replaces the page, and the form with it.
  useEffect(() => {
    fetch(`/regions?parent=${code}`)
      .then((response) => (response.ok ? response.json() : "failed"))
      .then(setNodes, () => setNodes("failed"));
  }, [code]);

  if (nodes === "failed")
    return (
      <p role="alert" className="text-sm text-fault">
        {t(generalNotices["call.network"])}
      </p>
    );
  const options = [...extra, ...nodes];
  return (
    <select
      aria-label={parent ? t(messages.beneath, { name: parent.name }) : t(messages.provinces)}
      onChange={({ target }) => onChoose(options.find((node) => node.code === target.value))}
      className="control w-auto"
    >
      <option value="">{t(parent ? common.all : common.choose)}</option>
      {options.map((node) => (
        <option key={node.code} value={node.code}>
          {node.name}
        </option>
      ))}
    </select>
  );
}
