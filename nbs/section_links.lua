-- Notebooks link to a section by JupyterLab's id for it, such as #Does-denoising-work?
-- Pandoc's id for the same heading is #does-denoising-work.
function Link(link)
  local page, fragment = link.target:match("^([^#:]*)#(.+)$")
  if page == "" or (page and page:match("%.ipynb$")) then
    local id = fragment:lower():gsub("[^%w_.-]", ""):gsub("^%A+", "")
    link.target = page .. "#" .. id
  end
  return link
end
