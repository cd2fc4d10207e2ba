project:
  output-dir: _docs

website:
  title: "wireframe_detr"
  site-url: ""
  description: "Turn a building's point cloud into a 3D roof wireframe"
  repo-branch: main
  repo-url: ""
