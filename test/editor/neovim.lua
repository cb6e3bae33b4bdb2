-- `npm run test:neovim`: sets Neovim up with the lines in docs/editor.md, then uses the server as its user would.
local function wait_for(what, condition)
  assert(vim.wait(60000, condition, 20), 'gave up waiting for ' .. what)
end

local folder = vim.fn.tempname()
vim.fn.mkdir(folder .. '/.git', 'p')
assert(vim.uv.fs_symlink(vim.fn.getcwd() .. '/dist/kube-changelog.js', folder .. '/kube-changelog'))
vim.env.PATH = folder .. ':' .. vim.env.PATH
vim.env.XDG_CACHE_HOME = folder

local manual = table.concat(vim.fn.readfile('docs/editor.md'), '\n')
assert(loadstring(manual:match('```lua\n(.-)```')))()

vim.fn.writefile({ 'apiVersion: batch/v1beta1', 'kind: CronJob' }, folder .. '/job.yaml')
vim.cmd('filetype on')
vim.cmd.edit(folder .. '/job.yaml')
wait_for('a diagnostic', function() return #vim.diagnostic.get(0) > 0 end)
local found = vim.diagnostic.get(0)[1]
assert(found.code == 'api-removed' and found.col == 12 and found.end_col == 25, vim.inspect(found))

local client = vim.lsp.get_clients({ name = 'kube_changelog' })[1]
local target = client:request_sync('kubeChangelog/target', { uri = vim.uri_from_bufnr(0) }, 60000).result
assert(target.version == '1.32', vim.inspect(target))

vim.api.nvim_win_set_cursor(0, { 1, 14 })
local hover = client:request_sync('textDocument/hover', vim.lsp.util.make_position_params(0, 'utf-16'), 60000).result
assert(hover.contents.value:find('1.25', 1, true), vim.inspect(hover))

vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
wait_for('the quick fix', function() return vim.fn.getline(1) == 'apiVersion: batch/v1' end)
wait_for('the diagnostic to go', function() return #vim.diagnostic.get(0) == 0 end)
print('Neovim shows the diagnostic and the hover, and applies the fix.\n')
