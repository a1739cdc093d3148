### Everything that Nonet says in Simplified Chinese, model-translated from en.ftl.
### A continuation line would add a space, so each message or variant keeps to one line.

language-name = 简体中文

## Plurals and lists

plural = other
list-all-two = { $first }和{ $second }
list-any-two = { $first }或{ $second }
list-more = { $first }、{ $second }
sentence-joint = { $first }{ $second }

## The page

board = 数独盘面
timer = 用时
menu = 菜单
pause = 暂停
resume = 继续
new-game = 新游戏
undo = 撤销
redo = 重做
notes = 笔记
corner = 角标
colour = 颜色
pick = 多选
hint = 提示
check = 检查
erase = 擦除
key = { $count ->
    [0] { $digit }，已填完
   *[other] { $digit }，{ $count }个待填
  }
level-beginner = 入门
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-master = 大师
level-extreme = 极限
level-unknown = 数独

## Cells, as a screen reader says them

cell-given = 第{ $row }行第{ $column }列：{ $digit }，已知数
cell-digit = 第{ $row }行第{ $column }列：{ $digit }
cell-wrong = 第{ $row }行第{ $column }列：{ $digit }，错误
cell-notes = { $digits ->
    [0] 第{ $row }行第{ $column }列：空格
   *[other] 第{ $row }行第{ $column }列：笔记{ $digits }
  }
cell-answer = 第{ $row }行第{ $column }列：此处填{ $digit }
cell-cross = 第{ $row }行第{ $column }列：空格，已排除
cell-hidden = 第{ $row }行第{ $column }列：已隐藏
cell-state = { $cell }；{ $state }
cell-clashes = 有冲突
cell-corners = 角标{ $digits }
cell-hinted = 与提示有关
cell-marked = 提示标出{ $digits }
cell-removed = 提示删除{ $digits }
colour-name = { $number ->
    [1] 红色
    [2] 橙色
    [3] 黄色
    [4] 绿色
    [5] 青色
    [6] 蓝色
    [7] 紫色
    [8] 粉色
   *[other] 灰色
  }

## Notices that cannot wait for a second download

notice-close = 关闭
notice-unsaved = 此浏览器不允许Nonet保存。你可以继续玩，但关闭页面后进度会丢失。
notice-backup = 下载备份
notice-not-loaded = Nonet有一部分加载失败。请检查网络后重试。

## When the app cannot run. The loader reads these itself, so each is one plain line.

failure-unsupported = Nonet无法在此启动。它需要网页服务器、JavaScript和WebAssembly，浏览器版本不能低于Safari 16.4、Chrome 105或Firefox 114。
failure-load = Nonet加载失败。请检查网络后刷新页面。
failure-crash = 抱歉，Nonet出错了。刷新页面即可从最后保存的一步继续。

## Later: everything from here on loads after the board

paused = 已暂停
paused-resume = 继续游戏
step-up = 下一个数字
step-down = 上一个数字

## Checking

remark-full = 盘面已填满，但其中有错误。
remark-checked = { $count ->
    [0] 目前填的数字全部正确。
   *[other] 有{ $count }个数字填错了。
  }
remark-rewind = 回退

## The menu

sheet-close = 关闭
menu-game = 本局
fill-notes = 填写全部笔记
rewind = 回退到第一次出错前
restart = 重新开始
reveal-cell = 显示所选格的答案
show-solution = 查看答案
needs = 所需技巧
needs-working = 正在分析题目…
needs-rating = Sudoku Explainer难度为{ $rating }。从头解起，提示会用到：
needs-steps = { $count }次
share = 分享
print = 打印
embed = 嵌入

## Bookmarks

bookmarks = 书签
bookmarks-about = 书签会记下当前盘面，方便你尝试一个思路后再回来。
bookmark-add = 为当前盘面加书签
bookmark-return = 回到{ $time }
bookmark-remove = 删除{ $time }的书签
cells-left = 还剩{ $count }格

## New games

level-beginner-about = 已知数多，逐宫排除即可
level-easy-about = 排除法和唯一余数，无需笔记
level-medium-about = 数对和区块，建议做笔记
level-hard-about = 三数组、X-Wing等结构
level-expert-about = 带鳍鱼、唯一矩形和染色法
level-master-about = 链、环和待定数组
level-extreme-about = 强制链和强制网
new-game-keeps = 当前游戏会保留在菜单的“我的游戏”里。

## The list of games, and backups

games = 我的游戏
games-playing = 进行中
games-finished = 已完成
games-none-playing = 没有进行中的游戏。开始新游戏后，未完成的那一局会保留在这里。
games-none-finished = 完成的游戏会保留在这里。
games-progress = 已用时{ $time }，还剩{ $count }格
games-won = 用时{ $time }完成
games-shown = 已查看答案
games-on-screen = 正在玩
games-more = 显示更多
games-unreadable = 有{ $count }个存档已损坏或来自更新的版本。存档仍会保留，也会写入备份。
backup-export = 导出备份
backup-import = 导入备份
backup-working = 正在读取备份…
backup-added = { $count ->
    [0] 没有新的游戏。
   *[other] 新增了{ $count }局游戏。
  }
backup-updated = 有{ $count }局游戏更新了进度。
backup-unchanged = 有{ $count }局游戏原本就在这里。
backup-unreadable = 文件中有{ $count }局游戏已损坏或来自更新的版本，未予导入。
backup-too-large = 文件超过{ $limit } MB，因此没有读取。
backup-foreign = 该文件不是Nonet的备份。未做任何更改。
backup-damaged = 备份在第{ $line }行损坏或中断。未做任何更改。
backup-newer = 备份来自更新版本的Nonet。刷新页面即可获取该版本。未做任何更改。
backup-partial = 暂时无法读取存档，因此备份只包含本次打开页面后玩过的游戏。

## Settings

settings = 设置
setting-input = 输入方式
setting-input-cell = 先选格
setting-input-cell-about = 先选格子，再选数字。
setting-input-digit = 先选数
setting-input-digit-about = 先选数字，再点要填入的格子。
setting-input-stepper = 步进
setting-input-stepper-about = 先选格子，再上下调整数字。
setting-checking = 显示错误
setting-checking-solution = 填错的数字
setting-checking-clashes = 仅冲突
setting-checking-off = 关闭
setting-notes = 笔记
setting-notes-manual = 手动
setting-notes-automatic = 自动
setting-tools = 角标和颜色
setting-tools-basic = 关闭
setting-tools-all = 开启
setting-timer = 计时器
setting-timer-shown = 显示
setting-timer-hidden = 隐藏
setting-theme = 主题
setting-theme-system = 系统
setting-theme-light = 浅色
setting-theme-dark = 深色
setting-theme-contrast = 高对比度
verbatim = { $text }
setting-language = 语言
setting-language-browser = 浏览器

## Shortcuts. Each has the keys or gesture, and what it does. A bar parts keys that are drawn apart.

shortcuts = 快捷操作
shortcuts-keys = 键盘
shortcuts-gestures = 触屏和鼠标
shortcut-move-keys = 方向键|Home|End
shortcut-move = 移动
shortcut-reach-keys = Shift+方向键|Ctrl+A
shortcut-reach = 选择多格或全选
shortcut-pick-keys = S
shortcut-pick = 用空格键逐格选择
shortcut-digit-keys = 1–9
shortcut-digit = 填入数字
shortcut-note-keys = Shift+1–9|Alt+1–9
shortcut-note = 写笔记
shortcut-step-keys = +|−
shortcut-step = 上下调整数字
shortcut-erase-keys = Backspace|0
shortcut-erase = 擦除
shortcut-pens-keys = N|M|K
shortcut-pens = 笔记、角标、颜色
shortcut-fill-keys = F
shortcut-fill = 填写全部笔记
shortcut-undo-keys = Ctrl+Z|Ctrl+Y
shortcut-undo = 撤销、重做
shortcut-hint-keys = H
shortcut-hint = 获取提示、展开下一层、应用提示
shortcut-inference-keys = ,|.
shortcut-inference = 逐步查看提示
shortcut-check-keys = V|Shift+V
shortcut-check = 检查；回退到第一次出错前
shortcut-bookmark-keys = G|Shift+G
shortcut-bookmark = 添加书签；回到书签
shortcut-read-keys = R|C|B
shortcut-read = 让屏幕阅读器读出所在的行、列或宫
shortcut-pause-keys = P
shortcut-pause = 暂停
shortcut-close-keys = Esc
shortcut-close = 关闭或取消选择
shortcut-drag-keys = 拖动|Shift+单击
shortcut-drag = 选择多格
shortcut-double-keys = 双击
shortcut-double = 填入格中仅剩的候选数
shortcut-hold-keys = 长按数字键
shortcut-hold = 写笔记

## What a screen reader hears after an action

said-sentence = { $words }。
said-entered = 已填入。
said-marked-up = 标记已更改。
said-erased = 已擦除。
said-hint-applied = 已应用提示。
said-went-back = 已回退。
said-undone = 已撤销。
said-redone = 已重做。
said-unchanged = 没有变化。
said-resumed = 游戏继续。
said-bookmark = 已添加书签。
said-other-tab = 另一个标签页更改了盘面。
said-cells = { $count ->
    [0] 未选择格子
   *[other] 共{ $count }格
  }
said-selected = { $count ->
    [0] 未选择格子。
   *[other] 已选择{ $count }格。
  }
said-picking-on = 多选模式已开启。点选格子可将其加入或移出所选范围。
said-picking-off = 多选模式已关闭。
said-pen-digit = 正在填数字。
said-pen-note = 正在写笔记。
said-pen-corner = 正在写角标。
said-pen-colour = 正在涂色。
said-holding = 每选一格，就对它使用按键{ $digit }。
said-holding-eraser = 每选一格，就将它擦除。
said-blank = 空格
said-row = 第{ $number }行：{ $digits }。
said-column = 第{ $number }列：{ $digits }。
said-box = 第{ $number }宫：{ $digits }。
said-missing = { $digits ->
    [0] 不缺数字。
   *[other] 还缺：{ $digits }。
  }
said-cell = 第{ $row }行第{ $column }列
said-candidate = { $place }的{ $digit }
said-marked = 已标出：{ $places }。
said-place = 填入{ $places }。
said-remove = 删除{ $places }。

## The end of a game

won = 完成！
won-after-solution = 看过答案后完成
won-mistakes = 错误
won-hints = 提示
won-another = 再来一局
won-choose = 更换难度
shown = 答案
shown-about = 本局不算完成。撤销即可回到刚才的进度。

## Notices

notice-damaged = 有一个存档无法读取，已原样保留。
notice-newer = 有一个存档来自更新版本的Nonet，已原样保留。刷新页面即可获取该版本。
notice-engine-dead = 提示和新游戏加载失败。请检查网络后重试。
notice-no-puzzle = 未能生成该难度的题目，请重试。
link-length = 题目格式有误：应有{ $expected }个字符，实际有{ $found }个。
link-symbol = 题目格式有误：第{ $place }个字符是“{ $symbol }”，不是数字或小数点。
link-full = 这道题没有空格可填。
link-clash = 这道题无解：某一行、列或宫里有重复的数字。
link-unsolvable = 这道题无解，可能有数字输错了。
link-ambiguous = 这道题有多个解，可能漏了数字。
notice-attribute = “{ $value }”不是 { $attribute } 的有效值。请使用 { $choices }。
link-progress = 链接中的数字或笔记已损坏或不完整。
link-newer = 这个链接来自更新版本的 Nonet。请重新加载以获取该版本。

## Around a hint

hint-look = 从哪里入手
hint-more = 更多
hint-why = 为什么？
hint-stage = { $stage }/3
hint-searching = 正在寻找下一步
hint-trying = 正在尝试：{ $technique }
hint-cancel = 取消
hint-step-through = 逐步讲解
hint-previous = 上一步推理
hint-next = 下一步推理
hint-inference = 第{ $number }/{ $count }步
hint-close = 关闭提示
hint-place-action = { $count ->
    [1] 填入{ $digit }
   *[other] 全部填入
  }
hint-remove-action = { $count ->
    [1] 删除{ $digit }
   *[other] 全部删除
  }
hint-wrong = 有数字填错了
hint-wrong-why = { $count ->
    [1] <remove>圈出的{ $digit }</remove>填错了：留着它就无法完成这道题。请先擦除再继续。
   *[other] <remove>圈出的{ $count }个数字</remove>填错了：留着任何一个都无法完成这道题。请先擦除再继续。
  }
hint-wrong-action = { $count ->
    [1] 擦除{ $digit }
   *[other] 全部擦除
  }
hint-struck = 笔记有遗漏
hint-struck-why = 你从<area>阴影格</area>的笔记中删掉了<cause>{ $digit }</cause>，但目前还不能排除它。
hint-struck-action = 补回{ $digit }

## Hints: places and names

cell-in-words = 第{ $row }行第{ $column }列
cell-in-short = r{ $row }c{ $column }
cell-in-list = 第{ $row }行第{ $column }列
candidate-in-cell = { $cell }的{ $digit }
house-row = 第{ $number }行
house-column = 第{ $number }列
house-box-top-left = 左上宫
house-box-top = 中上宫
house-box-top-right = 右上宫
house-box-left = 左中宫
house-box-centre = 中央宫
house-box-right = 右中宫
house-box-bottom-left = 左下宫
house-box-bottom = 中下宫
house-box-bottom-right = 右下宫
house-region = 第{ $number }宫
house-falling-diagonal = 主对角线
house-rising-diagonal = 副对角线
house-extra = 第{ $number }个额外区域
houses-rows = { $numbers }行
houses-columns = { $numbers }列
houses-number = 第{ $number }

technique-full-house = 唯一空格
technique-hidden-single-box = 宫排除
technique-hidden-single-line = 行列排除
technique-naked-single = 唯一余数
technique-pointing = 宫区块
technique-claiming = 行列区块
technique-locked-pair = 死锁数对
technique-naked-pair = 显性数对
technique-hidden-pair = 隐性数对
technique-locked-triple = 死锁三数组
technique-naked-triple = 显性三数组
technique-hidden-triple = 隐性三数组
technique-naked-quad = 显性四数组
technique-hidden-quad = 隐性四数组
technique-x-wing = X-Wing
technique-swordfish = 剑鱼
technique-jellyfish = 水母
technique-skyscraper = 摩天楼
technique-two-string-kite = 双线风筝
technique-turbot-fish = 多宝鱼
technique-empty-rectangle = 空矩形
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-direct-pointing = 直观宫区块
technique-direct-claiming = 直观行列区块
technique-direct-hidden-pair = 直观隐性数对
technique-direct-hidden-triple = 直观隐性三数组
technique-unique-rectangle-1 = 唯一矩形1型
technique-bug-plus-1 = BUG+1
technique-finned-x-wing = 带鳍X-Wing
technique-sashimi-x-wing = 退化X-Wing
technique-w-wing = W-Wing
technique-unique-rectangle-2 = 唯一矩形2型
technique-unique-rectangle-4 = 唯一矩形4型
technique-hidden-rectangle = 隐性唯一矩形
technique-unique-rectangle-3 = 唯一矩形3型
technique-unique-rectangle-5 = 唯一矩形5型
technique-unique-rectangle-6 = 唯一矩形6型
technique-avoidable-rectangle-1 = 可规避矩形1型
technique-avoidable-rectangle-2 = 可规避矩形2型
technique-colour-trap = 染色法（异色夹击）
technique-colour-wrap = 染色法（同色冲突）
technique-finned-swordfish = 带鳍剑鱼
technique-sashimi-swordfish = 退化剑鱼
technique-wxyz-wing = WXYZ-Wing
technique-unique-loop = 唯一环
technique-finned-jellyfish = 带鳍水母
technique-sashimi-jellyfish = 退化水母
technique-multi-colours-1 = 多重染色1型
technique-multi-colours-2 = 多重染色2型
technique-medusa = 三维美杜莎
technique-vwxyz-wing = VWXYZ-Wing
technique-uvwxyz-wing = UVWXYZ-Wing
technique-remote-pair = 远程数对
technique-x-chain = X链
technique-xy-chain = XY链
technique-sue-de-coq = 融合待定数组
technique-continuous-loop = 连续环
technique-aic = 交替推理链
technique-discontinuous-loop = 不连续环
technique-als-xz = ALS-XZ
technique-grouped-continuous-loop = 区块连续环
technique-grouped-aic = 区块交替推理链
technique-grouped-discontinuous-loop = 区块不连续环
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = 待定数组链
technique-death-blossom = 死亡绽放
technique-digit-forcing-chain = 数字强制链
technique-nishio = Nishio
technique-cell-forcing-chain = 单元格强制链
technique-house-forcing-chain = 区域强制链
technique-dynamic-net = 强制网
technique-dynamic-net-plus = 带结构的强制网
technique-nested-net = 嵌套强制网
technique-case-analysis = 分类讨论
technique-dual-two-string-kite = 双重双线风筝
technique-dual-empty-rectangle = 双重空矩形
technique-franken-swordfish = 宫内剑鱼
technique-franken-jellyfish = 宫内水母
technique-finned-franken-x-wing = 带鳍宫内X-Wing
technique-finned-franken-swordfish = 带鳍宫内剑鱼
technique-finned-franken-jellyfish = 带鳍宫内水母
technique-finned-mutant-x-wing = 带鳍交叉X-Wing
technique-finned-mutant-jellyfish = 带鳍交叉水母
technique-finned-mutant-squirmbag = 带鳍交叉五阶鱼
technique-finned-mutant-whale = 带鳍交叉六阶鱼
technique-template-set = 模板出数
technique-template-delete = 模板删数
technique-three-strong-links = 三强链
technique-four-strong-links = 四强链
technique-bug = BUG
technique-aligned-pair-exclusion = 对齐数对排除

## Hints: sentences that several techniques share

hint-look-house = 观察<area>{ $house }</area>。
hint-look-digit = 观察<area>还能填{ $digit }的格子</area>。
hint-one-of-outlined = 所以<cause>框出的格子</cause>中必有一格是{ $digit }，<remove>划掉的{ $digit }</remove>会与它冲突。

## Hints: singles

hint-full-house = 这里只剩一个空格。还缺哪个数字？
hint-full-house-why = 在<area>{ $house }</area>中，除{ $digit }以外的数字都已出现，所以<place>{ $digit }</place>填在最后一个空格：{ $cell }。

hint-hidden-single = 找出<area>{ $house }</area>中唯一能填{ $digit }的位置。
hint-hidden-single-missing = <area>{ $house }</area>还缺{ $digit }。
hint-hidden-single-last = 这里只剩一个空格，所以<place>{ $digit }</place>填在{ $cell }。
hint-hidden-single-seen = <cause>圈出的{ $digit }</cause>排除了这里的其他空格，所以<place>{ $digit }</place>只能填在{ $cell }。
hint-hidden-single-earlier = 前面的步骤已排除这里的其他空格，所以<place>{ $digit }</place>只能填在{ $cell }。
hint-hidden-single-seen-and-earlier = <cause>圈出的{ $digit }</cause>加上前面的步骤，排除了这里的其他空格，所以<place>{ $digit }</place>只能填在{ $cell }。

hint-naked-single = <partner>框出的格子</partner>只能填一个数字。是哪个？
hint-naked-single-seen = <cause>圈出的数字</cause>排除了<partner>框出的格子</partner>里的{ $seen }。
hint-naked-single-earlier = 前面的步骤已排除该格的{ $earlier }。
hint-naked-single-left = 所以{ $cell }只能填<place>{ $digit }</place>。

## Hints: pointing and claiming

hint-confined = 看看<area>{ $base }</area>中能填{ $digit }的位置是怎样排列的。
hint-confined-places = 在<area>{ $base }</area>中，{ $digit }只能填在<cause>标记的格子</cause>里，而它们都位于<partner>{ $cover }</partner>。
hint-confined-why = 其中必有一格是{ $digit }，所以<partner>{ $cover }</partner>的<remove>其他格子</remove>都不能填{ $digit }。

## Hints: pairs, triples and quads

hint-naked-subset = { $size ->
    [2] 在这里找出两个格子，它们只能填同样的两个数字。
    [3] 在这里找出三个格子，它们合起来只有三种候选数。
   *[other] 在这里找出四个格子，它们合起来只有四种候选数。
  }
hint-naked-subset-cells = { $size ->
    [2] <cause>框出的两格</cause>只能填{ $options }，所以这两个数字必在其中。
    [3] <cause>框出的三格</cause>只能填{ $options }，所以这三个数字必在其中。
   *[other] <cause>框出的四格</cause>只能填{ $options }，所以这四个数字必在其中。
  }
hint-naked-subset-why = 因此，<area>{ $houses }</area>的其他格子可以<remove>排除{ $removed }</remove>。

hint-hidden-subset = { $size ->
    [2] 在这里找出两个数字，它们只能填在同样的两格里。
    [3] 在这里找出三个数字，它们合起来只有三格可填。
   *[other] 在这里找出四个数字，它们合起来只有四格可填。
  }
hint-hidden-subset-places = { $size ->
    [2] 在<area>{ $house }</area>中，数字{ $digits }只能填在<cause>框出的两格</cause>里。
    [3] 在<area>{ $house }</area>中，数字{ $digits }只能填在<cause>框出的三格</cause>里。
   *[other] 在<area>{ $house }</area>中，数字{ $digits }只能填在<cause>框出的四格</cause>里。
  }
hint-hidden-subset-why = 它们各占一格，所以这些格子可以<remove>排除{ $removed }</remove>。

## Hints: patterns that lead straight to a single

hint-direct-confined = 在<area>{ $base }</area>中，{ $digit }只能填在<partner>框出的格子</partner>里，而它们都位于{ $cover }。
hint-direct-confined-single = 于是{ $cover }的其他格子不能填{ $digit }，<area>{ $house }</area>的<place>{ $digit }</place>只剩一个位置：{ $cell }。
hint-direct-subset = 在<area>{ $house }</area>中，数字{ $digits }只能填在<partner>框出的格子</partner>里。
hint-direct-subset-single = 它们占满了这些格子，<place>{ $digit }</place>便只剩一个位置：{ $cell }。
hint-direct-seen = 其他格子都被<cause>圈出的数字</cause>排除了。
hint-direct-earlier = 其他格子或已填好，或被已填的数字、前面的步骤排除。

## Hints: a step written out with no picture

transcript-name = { $name }。
transcript-place = 填入：{ $items }。
transcript-remove = 删除：{ $items }。
transcript-circled = 圈出：{ $items }。
transcript-outlined = 框出：{ $items }。
transcript-marked = 标记：{ $items }。

## Hints: fish

hint-fish = 比较<area>{ $base }</area>中能填{ $digit }的位置。
hint-fish-places = 在<area>{ $base }</area>中，{ $digit }只能填在<cause>标记的格子</cause>里，而它们都位于<partner>{ $cover }</partner>。
hint-fish-why = { $size ->
    [2] 两个阴影区域各需一个{ $digit }，正好占满框出的两个区域，那里<remove>不能再有别的{ $digit }</remove>。
    [3] 三个阴影区域各需一个{ $digit }，正好占满框出的三个区域，那里<remove>不能再有别的{ $digit }</remove>。
   *[other] 四个阴影区域各需一个{ $digit }，正好占满框出的四个区域，那里<remove>不能再有别的{ $digit }</remove>。
  }

## Hints: two links on one digit

hint-two-links = 每个<area>阴影区域</area>都只有两处能填{ $digit }。它们如何相连？
hint-two-links-places = 在<area>{ $first }</area>和<area>{ $second }</area>中，{ $digit }都必在实线（强链）的某一端。
hint-two-links-grouped = 在<area>阴影宫</area>中，能填{ $digit }的位置都在一行一列上。
hint-two-links-grouped-places = 在<area>{ $first }</area>和<area>{ $second }</area>中，{ $digit }都必在实线（强链）某一端的格子里。
hint-two-links-why = <partner>虚线</partner>（弱链）的两端不能同时为真。

## Hints: wings

hint-wing = 逐个试填<area>阴影格</area>的候选数。附近的格子会怎样？
hint-wing-pivot = <area>阴影格</area>只能填{ $options }。
hint-wing-branch = 若填<partner>{ $shared }</partner>，{ $cell }就只能填{ $digit }。

## Hints: finned, Franken and mutant fish

hint-fish-mixed = 比较各<area>阴影区域</area>中能填{ $digit }的位置。
hint-fish-finned-places = { $fins ->
    [1] 在<area>{ $base }</area>中，{ $digit }只能填在<partner>{ $cover }</partner>，或<extra>鱼鳍{ $fins }</extra>上。
   *[other] 在<area>{ $base }</area>中，{ $digit }只能填在<partner>{ $cover }</partner>，或此外的<extra>鱼鳍</extra>上。
  }
hint-fish-finned-why = 要么有鱼鳍是{ $digit }，要么阴影区域的{ $digit }占满所有框出的区域。两种情况都能排除<remove>划掉的候选数</remove>。
hint-fish-mixed-places = <area>阴影区域</area>中<cause>能填{ $digit }的位置</cause>，全都落在同样多个<partner>框出的区域</partner>里。
hint-fish-mixed-why = 阴影区域各需一个{ $digit }，正好占满所有框出的区域，因此可以排除<remove>划掉的候选数</remove>。
hint-fish-mixed-finned-places = { $fins ->
    [1] <area>阴影区域</area>的{ $digit }只能填在同样多个<partner>框出的区域</partner>里，或<extra>鱼鳍{ $fins }</extra>上。
   *[other] <area>阴影区域</area>的{ $digit }只能填在同样多个<partner>框出的区域</partner>里，或<extra>鱼鳍</extra>上。
  }
hint-fish-siamese = <area>阴影区域</area>里有两条数字{ $digit }的鱼，各有自己的<extra>鱼鳍</extra>。它们<partner>框出的区域</partner>只有一个不同，各能排除一部分<remove>划掉的{ $digit }</remove>。
hint-fish-base = <area>{ $base }</area>各需一个{ $digit }，而且只能填在<cause>标记的格子</cause>里。
hint-fish-cover = 这些位置都位于<partner>{ $cover }</partner>。
hint-fish-cover-but-fins = 除<extra>鱼鳍</extra>外，这些位置都位于<partner>{ $cover }</partner>。
hint-fish-endo-fin = 同属两个阴影区域的位置也算鱼鳍。
hint-fish-count = 所以每个<partner>框出的区域</partner>里的{ $digit }都来自<area>阴影区域</area>。
hint-fish-no-fin = { $fins ->
    [1] 若<extra>鱼鳍</extra>不是{ $digit }，每个<partner>框出的区域</partner>里的{ $digit }就都来自<area>阴影区域</area>。
   *[other] 若<extra>鱼鳍</extra>都不是{ $digit }，每个<partner>框出的区域</partner>里的{ $digit }就都来自<area>阴影区域</area>。
  }
hint-fish-cannibal = 两框重叠处若填{ $digit }，会同时占去两个区域，剩下的就不够分了。
hint-fish-ruled-out = 这样，<remove>划掉的{ $digit }</remove>便不能成立。
hint-fish-fin = { $fins ->
    [1] 若<extra>鱼鳍{ $fins }</extra>是{ $digit }，箭头所指的格子就都不能填{ $digit }。
   *[other] 若<extra>鱼鳍{ $fins }</extra>中有一格是{ $digit }，箭头所指的格子就都不能填{ $digit }。
  }
hint-fish-either-way = 无论哪种情况，<remove>划掉的{ $digit }</remove>都不成立。

## Hints: dual kites and empty rectangles

hint-dual-kite = 两个双线风筝共用某一宫里的<partner>两格</partner>。
hint-dual-rectangle = 两个空矩形共用同一个<area>阴影宫</area>。
hint-dual-why = { $digits ->
    [1] 每个结构<cause>框出的两端</cause>中必有一端是{ $digits }，因此各能排除一个<remove>划掉的{ $digits }</remove>。
   *[other] 它们的数字分别是{ $digits }。每个结构的数字必在<cause>框出的两端</cause>之一，因此各能排除一个<remove>划掉的候选数</remove>。
  }

## Hints: templates

hint-template = 把还缺的{ $digit }全部填进<area>阴影格</area>，有哪些填法？
hint-template-ways = 列出把还缺的{ $digit }全部填进<area>阴影格</area>且互不冲突的所有填法。
hint-template-taken = <partner>框出的格子</partner>要留给别的数字，不算在内。
hint-template-claim = 每种填法都用到<cause>{ $cells }</cause>，所以那里不能填别的数字。
hint-template-set = { $placed ->
    [1] 每种填法都用到同一格，所以<place>那里填{ $digit }</place>。
   *[other] 每种填法都用到同样的{ $placed }格，所以<place>那些格子都填{ $digit }</place>。
  }
hint-template-delete = 没有一种填法用到<remove>划掉的{ $digit }</remove>。

## Hints: almost locked sets

hint-sets-look = 观察<area>阴影格</area>的候选数。
hint-sets = 框出的每个待定数组都多一个数字。哪些数字把它们连在一起？
hint-sets-almost-locked = 框出的每个待定数组，数字都比格子多一个，所以只能缺一个数字。
hint-sets-linked = { $sets ->
    [2] 如虚线所示，两组不能都含{ $link }。
   *[other] 虚线相连的两组不能都含线上的数字。
  }
hint-sets-ends-clash = 所以必有一个<area>阴影数组</area>含{ $digits }，<remove>划掉的候选数</remove>会与之冲突。
hint-sets-start = { $size ->
    [1] <area>阴影格</area>{ $cells }只能填{ $options }。若<partner>不是{ $link }</partner>，就是<cause>{ $kept }</cause>。
   *[other] <area>阴影格</area>只能填{ $options }，数字比格子多一个。若<partner>不含{ $link }</partner>，其余数字就都要填入，包括<cause>{ $kept }</cause>。
  }
hint-sets-suppose = 再假设第一组<cause>含有{ $link }</cause>。
hint-sets-loses = { $size ->
    [1] 那么<area>阴影格</area>{ $cells }<partner>不能填{ $lost }</partner>，只能填<cause>{ $kept }</cause>。
   *[other] 那么<area>阴影格</area>都<partner>不能填{ $lost }</partner>，只剩{ $rest }，正好每格一个，所以其中必有<cause>{ $kept }</cause>。
  }
hint-sets-in-an-end = 无论哪种情况，两个<area>阴影数组</area>中总有一个含<cause>{ $digits }</cause>。
hint-sets-sees-both = <remove>划掉的候选数</remove>能看到该数字在这两组中的所有位置，所以可以删除。

hint-sets-doubly-linked = 两组不能都含{ $first }，也不能都含{ $second }，所以各取其一，其余数字全部填入。由此可以排除<remove>划掉的候选数</remove>。
hint-sets-needs-a-link = { $size ->
    [1] <area>阴影格</area>{ $cells }只能填<cause>{ $links }</cause>。
   *[other] <area>阴影格</area>只能填{ $options }。数字只比格子多一个，所以其中必有<cause>{ $links }</cause>。
  }
hint-sets-one-link-each = 一组里的每个{ $first }都能看到另一组里所有的{ $first }，{ $second }也是如此。所以一组有{ $first }无{ $second }，另一组有{ $second }无{ $first }。
hint-sets-all-locked = 少了多出的那个数字，每组的其余数字都必须填入。无论{ $first }和{ $second }各在哪一组，<remove>划掉的候选数</remove>都会造成冲突。

hint-blossom = 逐个试填<area>阴影格</area>的候选数。框出的待定数组会失去什么？
hint-blossom-why = 无论<area>{ $stem }</area>填{ $options }中的哪一个，都会使某一组失去该数字，那一组就必含{ $digits }。由此可以排除<remove>划掉的候选数</remove>。
hint-blossom-suppose = 假设{ $stem }<cause>是{ $digit }</cause>。
hint-blossom-some-set = 无论<area>{ $stem }</area>填什么，框出的数组中总有一个含<cause>{ $digits }</cause>。
hint-blossom-sees-all = <remove>划掉的候选数</remove>能看到该数字在这些数组中的所有位置，所以可以删除。

## Hints: Sue de Coq

hint-sue-de-coq = 数一数框出的格子，以及能填进去的数字。
hint-sue-de-coq-why = 框出的{ $size }格，数字刚好够用：<cause>{ $first }有{ $first-count }个</cause>，<partner>{ $second }有{ $second-count }个</partner>。它们缺一不可，因此可以排除<remove>划掉的候选数</remove>。
hint-sue-de-coq-house = 标记的候选数{ $digits }都位于<area>{ $house }</area>。每个数字在那里只能出现一次，所以在框出的格子中，它们最多能填{ $count }格。
hint-sue-de-coq-all-used = 框出的格子共有{ $size }个，所以标记的数字都要用上，<remove>不能再填在所在区域的别处</remove>。
hint-sue-de-coq-free = 数字{ $digits }必在<extra>两个区域的交叉处</extra>，所以两个区域的其他格子都不能填。

## Hints: aligned pair exclusion

hint-aligned-pair = 两个<area>阴影格</area>可以同时填哪些数字组合？
hint-aligned-pair-why = 两个<area>阴影格</area>都能看到<cause>框出的格子</cause>，所以不能把其中某一格的两个候选数都占去。这样，<remove>划掉的候选数</remove>在另一个阴影格里就没有数字可以搭配。
hint-aligned-pair-suppose = 若{ $cell }是<remove>{ $digit }</remove>，框出的格子里凡因此失去{ $digit }的，都得填<cause>另一个数字</cause>。于是{ $other }<partner>不能填{ $options }</partner>，也就无数可填了。

## Hints: forcing chains and nets

hint-net-look = 观察<area>阴影格</area>。
hint-net-try-is = 假设<area>{ $cell }</area>是{ $digit }。会出现什么矛盾？
hint-net-try-is-not = 假设<area>{ $cell }</area>不是{ $digit }。会出现什么矛盾？
hint-net-try-digit-is = 假设<area>{ $cell }</area>是{ $digit }。其余的{ $digit }能填在哪里？
hint-net-try-digit-is-not = 假设<area>{ $cell }</area>不是{ $digit }。各个{ $digit }能填在哪里？
hint-net-try-cases-is = 这一步需要分类讨论。先假设<area>{ $cell }</area>是{ $digit }。
hint-net-try-cases-is-not = 这一步需要分类讨论。先假设<area>{ $cell }</area>不是{ $digit }。
hint-net-try-both = 分别假设<area>{ $cell }</area>是{ $digit }和不是{ $digit }。有什么共同的结论？
hint-net-try-cell = 逐个试填<area>{ $cell }</area>的候选数。有什么共同的结论？
hint-net-try-house = 逐个尝试{ $digit }在<area>阴影区域</area>中的位置。有什么共同的结论？

hint-net-last-resort = 这一步只能靠最后的手段：分类讨论。
hint-net-suppose-is = 假设<extra>框出的格子</extra>{ $cell }是{ $digit }。
hint-net-suppose-is-not = 假设<extra>框出的格子</extra>{ $cell }不是{ $digit }。
hint-net-empties-cell = 经过{ $count }步推理，<area>{ $cell }</area>将无数可填。
hint-net-empties-house = 经过{ $count }步推理，<area>{ $house }</area>将无处可填{ $digit }。
hint-net-nested = 推理途中还推翻了另外{ $count }个假设。
hint-net-so-is = 这不可能，所以<place>{ $cell }是{ $digit }</place>。
hint-net-so-is-not = 这不可能，所以<remove>{ $cell }不是{ $digit }</remove>。

hint-net-options-both = 格子<area>{ $cell }</area>要么是{ $digit }，要么不是。
hint-net-options-cell = <area>阴影格</area>{ $cell }必填它的{ $count }个候选数之一。
hint-net-options-house = 在<area>{ $house }</area>中，{ $digit }必在{ $count }个位置之一。
hint-net-all-place = 每种情况都得出同一结论：<place>{ $cell }是{ $digit }</place>。
hint-net-all-remove = 每种情况都得出同一结论：<remove>{ $cell }不是{ $digit }</remove>。
hint-net-candidate = { $cell }是{ $digit }
hint-net-all-clash = 每种情况都会推出<cause>{ $ends }</cause>。<remove>划掉的候选数</remove>与这些结果都冲突。

hint-net-case-is = 情况{ $number }（共{ $count }种）：假设<cause>{ $cell }是{ $digit }</cause>。
hint-net-case-is-not = 情况{ $number }（共{ $count }种）：假设<partner>{ $cell }不是{ $digit }</partner>。
hint-net-suppose-too-is = 在此基础上，再假设<cause>{ $cell }是{ $digit }</cause>。
hint-net-suppose-too-is-not = 在此基础上，再假设<partner>{ $cell }不是{ $digit }</partner>。
hint-net-clash = 因为{ $cause }是{ $digit }，所以<partner>{ $cell }不是{ $digit }</partner>。
hint-net-clash-cell = 因为{ $cell }是{ $other }，所以<partner>它不是{ $digit }</partner>。
hint-net-last-digit = <area>阴影格</area>已没有别的候选数，所以<cause>{ $cell }是{ $digit }</cause>。
hint-net-last-place = <area>{ $house }</area>已没有别处能填{ $digit }，所以<cause>{ $cell }是{ $digit }</cause>。
hint-net-confined = <area>{ $base }</area>中还能填{ $digit }的位置都位于{ $cover }，所以<partner>{ $cell }不是{ $digit }</partner>。
hint-net-naked-pair = 此时<area>{ $base }</area>只剩{ $digits }。这个显性数对占用了{ $cover }的这两个数字，所以<partner>{ $cell }不是{ $digit }</partner>。
hint-net-hidden-pair = 在<area>{ $base }</area>中，数字{ $digits }此时只能填在{ $cover }。这个隐性数对占满了两格，所以<partner>{ $cell }不是{ $digit }</partner>。
hint-net-x-wing = <area>{ $base }</area>中还能填{ $digit }的位置都位于{ $cover }，构成X-Wing，所以<partner>{ $cell }不是{ $digit }</partner>。
hint-net-emptied-cell = 此时<area>{ $cell }</area>无数可填，出现矛盾。
hint-net-emptied-house = 此时<area>{ $house }</area>无处可填{ $digit }，出现矛盾。
hint-net-end-is = 所以最初的假设不成立：<place>{ $cell }是{ $digit }</place>。
hint-net-end-is-not = 所以最初的假设不成立：<remove>{ $cell }不是{ $digit }</remove>。
hint-net-back-is = 所以最近的假设不成立。退回到作此假设之前，可知<cause>{ $cell }是{ $digit }</cause>。
hint-net-back-is-not = 所以最近的假设不成立。退回到作此假设之前，可知<partner>{ $cell }不是{ $digit }</partner>。

## Hints: chains

hint-chain-look = 观察各<area>阴影格</area>的候选数如何连成链。
hint-chain-try = 假设<cause>框出的格子</cause>是{ $digit }。各<area>阴影格</area>会怎样？
hint-chain-try-without = { $count ->
    [1] 假设<cause>框出的格子</cause>不是{ $digit }，沿着<area>阴影格</area>往下推。
   *[other] 假设<cause>框出的格子</cause>都不是{ $digit }，沿着<area>阴影格</area>往下推。
  }

hint-chain-open = 若<partner>{ $digit }不在{ $first }</partner>，沿箭头可推出<cause>{ $last_digit }在{ $last }</cause>。
hint-chain-open-end = 所以，要么{ $digit }在<partner>{ $first }</partner>，要么{ $last_digit }在<cause>{ $last }</cause>。
hint-chain-clash = 所以框出的两端至少有一端为真，而<remove>划掉的候选数</remove>与两端都冲突。
hint-chain-unlike = 为真的一端既占住自己的格子，又使另一端的格子不能填该数字。
hint-chain-ring = 箭头连成了环：要么<cause>实线箭头（强链）终点</cause>的候选数全为真，要么<partner>起点</partner>的全为真。
hint-chain-ring-end = 至此环已闭合。反之，若{ $digit }在{ $first }，就沿环反向推理，沿途的<cause>真</cause><partner>假</partner>全部对调。
hint-chain-ring-links = 所以无论朝哪个方向推，每条虚线箭头（弱链）都恰有一端为真。
hint-chain-ring-sets = 每个<extra>阴影数组</extra>都会失去链上两个数字中的一个，其余数字全部保留。
hint-chain-either-way = 无论哪种情况，都能排除<remove>划掉的候选数</remove>。
hint-chain-refutes = 若{ $first }是{ $digit }，沿箭头绕回来却会推出它不是{ $digit }。所以<remove>划掉的{ $digit }</remove>为假。
hint-chain-refutes-end = 这与“{ $first }是{ $digit }”的假设矛盾，所以<remove>划掉的{ $digit }</remove>为假。
hint-chain-proves = 若{ $first }不是{ $digit }，沿箭头绕回来却会推出它是{ $digit }。所以这一格填<place>{ $digit }</place>。
hint-chain-proves-end = 这与“{ $first }不是{ $digit }”的假设矛盾，所以这一格填<place>{ $digit }</place>。

hint-chain-suppose = 假设<cause>{ $first }是{ $digit }</cause>。
hint-chain-suppose-not = 假设<partner>{ $digit }不在{ $first }</partner>。
hint-chain-strong-cell = 没有了<partner>{ $known }</partner>，{ $cells }就只能填<cause>{ $digit }</cause>。
hint-chain-strong-house = 那么<area>{ $house }</area>的{ $digit }只能填在<cause>{ $cells }</cause>。
hint-chain-strong-set = 没有了<partner>{ $known }</partner>，由<extra>{ $size }个阴影格</extra>组成的待定数组只剩{ $rest }，缺一不可。所以<cause>{ $digit }在{ $cells }</cause>。
hint-chain-weak-cell = 那么{ $cells }填了<cause>{ $known }</cause>，就不能再填<partner>{ $digit }</partner>。
hint-chain-weak-house = 既然<cause>{ $digit }在{ $source }</cause>，<area>{ $house }</area>就有了{ $digit }，所以它<partner>不在{ $cells }</partner>。
hint-chain-weak-seen = 既然<cause>{ $digit }在{ $source }</cause>，它就<partner>不能在{ $cells }</partner>。

hint-w-wing = <cause>框出的两格</cause>都只有{ $pair }。它们能都不填{ $digit }吗？
hint-w-wing-bridge = 若<cause>框出的两格</cause>都是{ $other }，<area>{ $house }</area>就无处可填{ $other }。

hint-remote-pair = <area>阴影格</area>都只有{ $pair }。从<cause>框出的格子</cause>开始往下推。
hint-remote-pair-turns = 沿着箭头，每一格都能看到下一格，所以它们交替填{ $pair }：<area>阴影格</area>填一个，<cause>框出的格子</cause>填另一个。
hint-remote-pair-swapped = 反之，若{ $first }是{ $digit }，<area>阴影格</area>和<cause>框出的格子</cause>只是互换数字。
hint-remote-pair-why = 某格若能同时看到这两类格子，就<remove>两个数字都不能填</remove>。

## Hints: unique rectangles, loops and BUGs

hint-deadly-look = 把这些<area>阴影格</area>放在一起看。
hint-deadly = 如果<area>阴影格</area>里只有{ $digits }，会怎样？
hint-deadly-danger = 若<area>阴影格</area>里只有{ $digits }，它们就能互换，题目会有两个解。
hint-deadly-danger-placed = <area>阴影格</area>都不是已知数。若其中只有{ $digits }，它们就能互换，题目会有两个解。
hint-grave-look = 数一数每个空格有几个候选数。
hint-grave = 只有<area>阴影格</area>的候选数多于两个。如果也只有两个呢？
hint-grave-danger = 若去掉<extra>标记的额外候选数</extra>，每格、每个区域的候选数都成对出现，题目就会多解或无解。
hint-deadly-one-solution = 题目只有唯一解，所以至少有一个<extra>额外候选数</extra>为真。

hint-deadly-one-cell = 只有框出的<extra>{ $roof }</extra>能避免这种情况，所以它<remove>不能填{ $removed }</remove>。
hint-deadly-one-candidate = 题目只有唯一解，所以{ $roof }必须填<place>{ $extras }</place>。
hint-deadly-one-digit = 所以<extra>框出的格子</extra>中必有一格是{ $extras }，<remove>划掉的{ $extras }</remove>会与它冲突。

hint-deadly-naked = 所以<extra>框出的格子</extra>中有一格与<partner>{ $cells }</partner>组成数组，占用<remove>{ $digits }</remove>。
hint-deadly-naked-cells = <extra>框出的格子</extra>中必有一格是{ $extras }。在{ $house }中，<partner>{ $cells }</partner>也只能从{ $digits }中选。
hint-deadly-naked-why = 格子与数字一样多，所以{ $digits }必在其中。因此{ $houses }的其他格子可以<remove>排除划掉的候选数</remove>。

hint-deadly-hidden = 所以<extra>框出的格子</extra>只容得下{ $digits }中的一个，{ $house }要靠<partner>{ $cells }</partner>来填其余的。
hint-deadly-hidden-places = 在{ $house }中，数字{ $digits }只能填在<extra>框出的格子</extra>以及<partner>{ $cells }</partner>里。框出的格子必有一格是{ $extras }，所以只容得下这些数字中的一个。
hint-deadly-hidden-why = { $size ->
    [1] 另一个数字填在<partner>{ $cells }</partner>，所以该格<remove>不能填{ $removed }</remove>。
   *[other] 其余数字占满<partner>{ $cells }</partner>，所以这些格子<remove>都不能填{ $removed }</remove>。
  }

hint-deadly-locked = <extra>框出的格子</extra>中有一格是{ $house }的{ $digit }，另一格就得填额外候选数，<remove>不能填{ $removed }</remove>。
hint-deadly-locked-places = 在{ $house }中，{ $digit }只能填在<extra>框出的格子</extra>{ $roof }里，所以其中必有一格是{ $digit }。
hint-deadly-locked-why = 另一格就必须填<extra>额外候选数</extra>。无论哪格填哪个，<remove>划掉的候选数</remove>都为假。

hint-deadly-lines = 在{ $lines }中，{ $digit }只能填在<area>阴影格</area>里。
hint-deadly-diagonal = 而{ $lines }的{ $digit }只能在这些格里，任一<extra>框出的格子</extra>填<remove>{ $digit }</remove>都会造成这种局面。
hint-deadly-diagonal-why = 若一个<extra>框出的格子</extra>是{ $digit }，相邻的两角就不是，对角便也是{ $digit }。这样额外候选数一个也不剩，所以<remove>两格都不是{ $digit }</remove>。
hint-deadly-corner = 而{ $lines }的{ $digit }只能在这些格里，<extra>框出的格子</extra>填<remove>{ $removed }</remove>就会造成这种局面。
hint-deadly-corner-why = 若<extra>{ $corner }</extra>是{ $removed }，相邻的两角就都是{ $digit }，对角则是{ $removed }。这样额外候选数一个也不剩，所以它<remove>不能填{ $removed }</remove>。

## Hints: colouring

colour-cause = <cause>绿色</cause>
colour-partner = <partner>紫色</partner>
colour-extra = <extra>橙色</extra>
colour-area = <area>黄色</area>
colour-candidate = { $cell }的{ $digit }

hint-colours = 从<area>阴影格</area>开始，沿着{ $digit }的强链交替染上两种颜色。
hint-multi-colours = 从每个<area>阴影格</area>开始，沿着{ $digit }的强链交替染色。
hint-medusa-look = 观察<area>阴影格</area>，以及受它影响的候选数。
hint-medusa = 从<area>阴影格</area>开始，沿着任意数字的强链交替染色。

hint-colours-premise = 每条实线连接某行、列或宫中仅有的两个{ $digit }，所以要么<cause>绿色</cause>的{ $digit }全为真，要么<partner>紫色</partner>的全为真。
hint-multi-colours-premise = 每条实线都有一端是{ $digit }：<cause>绿色</cause>和<partner>紫色</partner>必有一真，<extra>橙色</extra>和<area>黄色</area>也必有一真。
hint-medusa-premise = 每条实线恰有一端为真，所以要么<cause>绿色</cause>候选数全为真，要么<partner>紫色</partner>的全为真。

hint-colours-start = 先把{ $first }染成{ $colour }。它可能为真，也可能为假；同色的候选数都与它同真同假。
hint-colours-start-again = 再用两种新颜色染第二组：先把{ $first }染成{ $colour }。
hint-colours-house = 在{ $house }中，{ $digit }只能填在{ $from }或{ $to }，二者恰有其一。它在{ $from }是{ $colour }，所以在{ $to }染成{ $opposite }。
hint-colours-cell = 格子{ $from }只能填{ $digit }或{ $other }。其中{ $digit }是{ $colour }，所以把{ $other }染成{ $opposite }。

hint-colours-trap = <remove>划掉的候选数</remove>与两种颜色都冲突。
hint-colours-trap-why = 若{ $colour }为真，{ $first }会排除<remove>{ $removed }</remove>；若{ $other }为真，{ $second }也会排除它。所以它必为假。
hint-colours-wrap = 如虚线所示，{ $colour }自相冲突，所以<remove>这种颜色全为假</remove>。
hint-colours-wrap-why = 此时{ $first }和{ $second }都是{ $colour }，却不能同时为真。
hint-colours-rules-out = 若{ $colour }为真，{ $first }会排除{ $second }。
hint-colours-empty-cell = 若{ $colour }为真，{ $cell }将无数可填。
hint-colours-empty-house = 若{ $colour }为真，{ $house }将无处可填{ $digit }。
hint-colours-false = 所以{ $colour }为假，<remove>这种颜色的候选数全部划掉</remove>。

hint-colours-bridge = 虚线两端冲突，所以{ $either }为真。<remove>划掉的候选数</remove>与这两种颜色都冲突。
hint-colours-bridges = 虚线两端冲突，所以与它们相反的颜色必有一真，从而排除<remove>划掉的候选数</remove>。
hint-colours-bridge-why = 因为{ $first }和{ $second }不能同时为真，{ $colour }和{ $other }必有一假，所以{ $either }为真。
hint-colours-blocked = 如虚线所示，{ $colour }与橙色、黄色都冲突，所以<remove>这种颜色全为假</remove>。
hint-colours-blocked-why = 若{ $other }为真，{ $second }会排除{ $first }，而后者是{ $colour }。

## Reading puzzles

read-at = 文本第{ $line }行：{ $fault }。
read-no-puzzle = 没有找到题目。请提供一行81格，或9行、每行9格。
read-too-large = 文件太大，上限为{ $limit } MB。
read-too-many = 文件中的题目太多，上限为100,000道。
read-row-length = 盘面第{ $row }行有{ $found }格，应为9格
read-row-symbol = 盘面第{ $row }行的“{ $symbol }”既不是数字也不是空格
read-row-count = 盘面有{ $found }行，应为9行
read-line-length = 题目有{ $found }格，应为81格
read-line-symbol = 第{ $cell }格的“{ $symbol }”既不是数字也不是空格
read-several = 这里有多道题，请每行只写一道
read-not-a-puzzle = 这不是题目，注释请以 # 开头
read-unsupported = 不支持这种 { $form } 数据
read-unknown-link = 不支持短链接和未知网站的链接
read-progress = 保存的进度与上面的题目不符
read-damaged = 题目数据已损坏或不完整
read-unpacks-too-large = 链接解压后过大
read-line-too-long = 这一行太长
read-too-many-rows = 连续的行太多，请用空行隔开各个盘面
read-rule = 题目含有{ $rule }，目前只支持标准数独
read-rule-size = 9×9以外的尺寸
read-rule-regions = 不规则或额外的区域
read-rule-diagonals = 对角线
read-rule-cages = 杀手数独的虚线框
read-rule-thermometers = 温度计
read-rule-anti-knight = 无马规则
read-rule-anti-king = 无缘规则
read-rule-drawings = 图形或底色
read-rule-written = 自定的文字规则
read-rule-other = “{ $name }”规则

## Studio

place-close = 返回游戏
place-unknown = 没有这个页面
place-unknown-about = 这个地址不对应 Nonet 的任何页面。你的游戏还在。
level = 难度
copy = 复制
copy-done = 已复制。
copy-failed = 浏览器未能复制。请选中文字后自行复制。

## Sharing

share-subject = 链接内容
share-puzzle = 题目
share-position = 我的进度
share-puzzle-about = 链接会从头打开这道题。
share-position-about = 链接会打开这道题，并带上你填的数字和笔记。
share-link = 链接
share-code = 链接的二维码
share-invitation = 试试这道数独。
share-failed = 浏览器未能分享。请改用复制。

## Printing

print-source = 打印内容
print-current = 这道题
print-booklet = 题册
print-count = 题数（最多 { $most }）
print-bad-count = 请输入 1 到 { $most } 之间的题数。
print-levels = 难度
print-per-page = 每页题数
print-paper = 纸张
print-a4 = A4
print-letter = Letter
print-extras = 附带
print-solutions = 答案
print-codes = 二维码
print-again = 换一批
print-making = 正在生成题目…
print-ready = 已准备好 { $pages } 页。
print-unfinished = 题目还没准备好。请稍后再打印。
print-preview = 第一页
print-puzzle-number = 第 { $number } 题
print-solution = 答案
print-solution-number = 第 { $number } 题答案
print-footer = Nonet · 第 { $page } 页，共 { $pages } 页

## Embedding

embed-puzzle = 题目
embed-fresh = 每位访客一道新题
embed-this = 我正在玩的这道
embed-page-language = 跟随页面
embed-controls = 控件
embed-controls-full = 完整
embed-controls-minimal = 精简
embed-about = 把这段代码粘贴到你的页面中。它从本站加载 Nonet，本站须允许跨源访问（CORS）。也可以把 Nonet 的文件夹复制到你自己的网站，再修改地址。
embed-snippet = 用于你页面的 HTML
