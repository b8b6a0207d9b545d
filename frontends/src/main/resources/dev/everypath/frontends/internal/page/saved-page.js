// Puts together the page that is a file.

/** @param {PageData} page @param {ExhibitData} exhibit */
function showSavedPage(page, exhibit) {
  const {check, warnings, sources} = exhibit;
  const runs = exhibit.runs.map(run => new Run(run, sources));
  const viewer = new RunViewer();
  /** @param {number} number */
  const open = number => {
    viewer.open(runs[number]);
    viewer.offer(runs.map(({data}, i) => ({name: runName(data), tone: data.tone, isOpen: i === number, open: () => open(i)})));
  };
  const fails = exhibit.runs.some(run => run.tone === 'bad');
  const headline = check?.headline ?? (fails ? 'A run that fails' : 'One run, which proves nothing');
  document.title = `${page.model}: ${headline}`;
  document.body.append(
    pageHead(page, badge(check?.tone ?? (fails ? 'bad' : 'plain'), headline)),
    html('main', '',
      check ? verdictCard(exhibit, check, number => {
        open(number);
        viewer.reveal();
      }) : warningList(warnings),
      runs.length > 0 && viewer.element,
      check && chartCards(check)));
  if (runs.length > 0) open(0);
}

{
  const page = pageData();
  if (page.exhibit) showSavedPage(page, page.exhibit);
}
