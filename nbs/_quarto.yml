project:
  type: website

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    code-overflow: wrap
    html-math-method: mathml # needs no script from elsewhere
    grid:
      body-width: 1000px
      margin-width: 170px
      sidebar-width: 230px

website:
  page-navigation: true
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Guide
        contents: guide/*.ipynb
      - section: The method, in order
        contents: /0*.ipynb
      - section: What a model is
        contents: models/*.ipynb
      - section: Labels and features
        contents: attributes/*.ipynb
      - section: The anchored model
        contents: anchored/*.ipynb
      - section: Finding buildings
        contents: survey/*.ipynb
      - section: Closed roofs
        contents: roofs/*.ipynb
      - section: From points to buildings
        contents: buildings/*.ipynb
      - section: Whole areas
        contents: areas/*.ipynb
      - section: The S23DR challenge
        contents: hoho/*.ipynb
      - section: The paper's other paths
        contents: baselines/*.ipynb
      - section: PC2WF
        contents: pc2wf/*.ipynb
      - section: Other measures
        contents: scores/*.ipynb
      - section: Studies
        contents: studies/*.ipynb
      - section: Training jobs
        contents: jobs/*.ipynb
      - section: Generated data
        contents: synth/*.ipynb
      - section: Reading and writing files
        contents: io/*.ipynb
      - section: Keeping runs
        contents: runs/*.ipynb
      - section: Pictures
        contents: viz/*.ipynb
      - section: Whole tasks
        contents: tools/*.ipynb
      - section: Commands
        contents: cli/*.ipynb
      - section: Support
        contents: support/*.ipynb

filters: [section_links.lua]

metadata-files: [nbdev.yml]
