// From a folder of files to what the compiler takes, and to an account of how each thing was chosen.
import type { Design, Source } from '../../rtl/verilog-in/elaborate.ts';
import { outlineOf } from '../../rtl/verilog-in/outline.ts';
import type { Problem } from '../../rtl/yosys/problem.ts';
import { isVendorFile, type VendorFiles, vendorModels } from '../vendor/index.ts';
import { MACRO_NAME } from './choice-limits.ts';
import { type Choices, joinChoices } from './choices.ts';
import { ConstraintFiles } from './constraint-files.ts';
import { kindOf } from './files.ts';
import { type Findings, NO_FINDINGS, type PassedOverReason } from './findings.ts';
import type { Folder } from './folder.ts';
import { type Hierarchy, hierarchyOf, type Scope, standingOf } from './hierarchy.ts';
import { Library } from './library.ts';
import { missingModule } from './missing.ts';
import { problem, type SurveyProblem, SurveyRefusal, warning } from './problem.ts';
import { nearness, ranked } from './ranking.ts';
import { findFrom, SourceOrder } from './sources.ts';
import { storedChoices } from './stored-choices.ts';
import { type Candidate, TopFinder } from './top.ts';

export interface Surveyed {
  readonly choices: Choices;
  readonly design: Design;
  readonly constraints: readonly Source[];
  /** The rate that the project file gives the board's clock. */
  readonly clockHz?: number;
  /** What the models of vendors' parts may read. */
  readonly vendorFiles: VendorFiles;
  /** By type. Each matters only if the compiler wants the module, since its instance may be in a branch not taken. */
  readonly missing: ReadonlyMap<string, SurveyProblem>;
}

/** `findings` and `problems` grow as it goes, so that a refusal leaves what was found before it. */
export class Survey {
  findings: Findings = NO_FINDINGS;
  readonly problems: Problem[] = [];

  constructor(private readonly folder: Folder) {}

  run(given: Choices): Surveyed {
    const { folder } = this;
    const choices = joinChoices(storedChoices(folder), given);
    const library = new Library(folder);
    const use = new Set(choices.use?.map((typed) => folder.chosen(typed, 'use')));
    const constraintFiles = new ConstraintFiles(folder);
    const top = this.findTop(new TopFinder(library, constraintFiles, use, choices), choices);
    const { project } = top;
    const scope: Scope = { library, project, use };
    const stated = Object.entries(project?.defines ?? {}).filter(([name]) => MACRO_NAME.test(name));
    const defines = { ...Object.fromEntries(stated), ...choices.defines };
    const constraints = constraintFiles.find(top, scope, choices.constraints);
    if (constraints?.isInDoubt)
      this.problems.push(warning('constraintsInDoubt', {}, constraints.value[0], ...constraints.alternatives));
    if (project && constraints?.from !== 'choice') {
      for (const name of project.lost.filter((each) => /\.(xdc|ucf)$/i.test(each)))
        this.problems.push(warning('constraintsMissing', { file: project.path }, name));
    }
    this.note({ defines, constraints });

    const vendorFiles = this.vendorFiles(top, scope);
    const wanted = [...hierarchyOf(top, scope).needs.values()];
    const models = vendorModels({ wanted, ...vendorFiles, clockRates: choices.clockRates });
    const modelled = models.sources.flatMap(({ text }) => outlineOf(text).modules.map(({ name }) => name));
    const hierarchy = hierarchyOf(top, scope, new Set(modelled), new Set(models.replaces));
    this.problems.push(...models.problems);
    this.note({ vendorParts: modelled.filter((type) => hierarchy.needs.has(type)), statedClocks: models.statedClocks });
    this.noteCopies(hierarchy, scope);

    const order = new SourceOrder(hierarchy, scope, defines);
    const { sources } = order;
    const read = [...order.files];
    this.note({ sources: read, passedOver: passedOver(read, hierarchy, scope, models.replaces) });
    const find = (name: string, from: string): Source | undefined => {
      const made = models.data.find(({ path }) => path === name);
      const path = made ? undefined : findFrom(name, from, scope);
      return path === undefined ? made : { path: this.noteRead(path), text: order.textOf(path) };
    };
    const isExplained = ({ file, line }: Problem): boolean =>
      models.problems.some((other) => !other.isWarning && other.file === file && other.line === line);
    const missing = [...hierarchy.needs.values()]
      .filter(({ type }) => !hierarchy.modules.has(type) && !modelled.includes(type))
      .map(({ type, ...place }) => [type, missingModule(type, place, scope)] as const);
    return {
      choices,
      design: { sources: [...sources, ...models.sources], top: top.module.name, defines, find },
      constraints: (constraints?.value ?? []).map((path) => ({ path, text: folder.text(path) })),
      clockHz: project?.clockHz,
      vendorFiles,
      missing: new Map(missing.filter(([, why]) => !isExplained(why))),
    };
  }

  note(more: Partial<Findings>): void {
    this.findings = { ...this.findings, ...more };
  }

  private noteRead(path: string): string {
    const { sources, otherFiles } = this.findings;
    if (!sources.includes(path) && !otherFiles.includes(path)) this.note({ otherFiles: [...otherFiles, path] });
    return path;
  }

  private findTop(finder: TopFinder, choices: Choices): Candidate {
    const { top, projects, alternatives, doubt } = finder.find();
    const { project, module, path, from } = top;
    const isInDoubt = doubt !== undefined;
    this.note({ top: { value: module.name, from, alternatives, isInDoubt, file: path, line: module.line } });
    if (project) {
      const others = projects.map((each) => each.path).filter((each) => each !== project.path);
      const finding = { value: project.path, alternatives: others, isInDoubt: isInDoubt && others.length > 0 };
      this.note({
        project: { ...finding, from: choices.project ? 'choice' : 'sources', tool: project.tool },
        part: project.part,
      });
      for (const name of project.parameters.filter((each) => module.parameters.some((own) => own.name === each)))
        this.problems.push(warning('topParameter', { file: project.path }, name));
    }
    if (doubt && !doubt.isWarning) throw new SurveyRefusal(doubt);
    if (doubt) this.problems.push(doubt);
    return top;
  }

  /** The likeliest first, for a part that two projects in the folder both have. */
  private vendorFiles(top: Candidate, scope: Scope): VendorFiles {
    const { folder } = this;
    const useful = folder.paths.filter((path) => kindOf(path) !== undefined || isVendorFile(path));
    const paths = ranked(useful, (path) => [...standingOf(path, scope).slice(0, -1), ...nearness(path, top.path)]);
    const legible = new Set([...scope.library.own, ...scope.library.built]);
    const read = (path: string): string => {
      if (kindOf(path) !== 'verilog') return folder.text(this.noteRead(path));
      return legible.has(path) ? folder.skim(path) : '';
    };
    return { paths, read, find: (name, from) => findFrom(name, from, scope) };
  }

  private noteCopies({ modules, needs }: Hierarchy, { project, use, library }: Scope): void {
    const copies: Findings['copies'][number][] = [];
    for (const [name, reached] of modules) {
      const { path, module, rivals, lead } = reached;
      const place = needs.get(name) ?? {};
      const alternatives = rivals.map((rival) => rival.path);
      const from = use.has(path) ? 'choice' : project?.files.has(path) ? 'project' : 'sources';
      if (rivals.length > 0)
        copies.push({ module: name, value: path, from, alternatives, isInDoubt: lead !== 'plain' });
      if (lead === 'none') this.problems.push(problem('whichCopy', place, name, path, ...alternatives));
      if (lead === 'near') this.problems.push(warning('copyInDoubt', place, name, path, ...alternatives));
      const isAside = library.built.includes(path) || project?.files.get(path) === 'disabled';
      if (isAside && !use.has(path)) this.problems.push(warning('lastCopy', place, name, path));
      if (module.isStub && module.ports.some(({ direction }) => direction === 'output'))
        this.problems.push(warning('moduleEmpty', { file: path, line: module.line }, name));
    }
    this.note({ copies });
  }
}

function passedOver(
  read: readonly string[],
  { modules }: Hierarchy,
  { library, project }: Scope,
  replaced: readonly string[],
): Findings['passedOver'] {
  const reasonFor = (path: string): PassedOverReason => {
    const own = library.outline(path).modules;
    const listedAs = project?.files.get(path);
    if (replaced.includes(path)) return 'replaced';
    if (listedAs === 'simulation' || own.some(({ isTestBench }) => isTestBench)) return 'testBench';
    if (listedAs === 'disabled') return 'disabled';
    return own.some(({ name }) => modules.has(name)) ? 'copy' : 'unused';
  };
  return library.own.filter((path) => !read.includes(path)).map((path) => ({ path, reason: reasonFor(path) }));
}
