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
variant-classic = 标准
variant-4x4 = 4×4
variant-6x6 = 6×6
variant-diagonal = 对角线
variant-jigsaw = 锯齿
variant-killer = 杀手
kind = { $variant } · { $level }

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
cell-region = 第{ $number }区
cell-diagonal = 在对角线上
cell-cage = { $count }格的笼，和为{ $sum }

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
solver = 解题器
daily = 每日一题
learn = 学习
stats = 统计
intro = 玩法
learn-this = 学习此技巧
review = 复盘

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
variant = 题型
variant-4x4-about = 只用1到4，适合第一次玩数独。
variant-6x6-about = 使用1到6，每宫三列两行。
variant-diagonal-about = 两条对角线上，每个数字也各出现一次。
variant-jigsaw-about = 用不规则的区域代替宫。
variant-killer-about = 虚线笼内的数字互不相同，其和等于笼上的数。
killer-beginner-about = 已知数很多
killer-easy-about = 有一些已知数，和较小
killer-medium-about = 没有已知数；组合与45法则
killer-hard-about = 跨多行、多列或多宫求和
killer-expert-about = 更长的求和，加上各种结构
killer-master-about = 求和之外还需要链
killer-extreme-about = 求和之外还需要强制链
cage-combinations = 这个笼的组合
cage-ways = { $sum } =
cage-impossible = 这些数字凑不出{ $sum }。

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
shortcut-cage-keys = X
shortcut-cage = 朗读所在的笼及其组合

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
said-region = 第{ $number }区：{ $digits }。
said-cage = 和为{ $sum }的笼：{ $places }。
said-combination = （{ $digits }）
said-combinations = { $ways ->
    [0] 其中的数字凑不出这个和。
   *[other] 可以是{ $ways }。
  }

## The end of a game

won = 完成！
won-after-solution = 看过答案后完成
won-mistakes = 错误
won-hints = 提示
won-another = 再来一局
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
link-rules = 链接中的规则已损坏或不完整。
link-newer = 这个链接来自更新版本的 Nonet。请重新加载以获取该版本。
link-too-hard = Nonet 无法在合理时间内确认这道题有唯一解，因此不能在这里玩。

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
any-cage = 同一个笼
any-diagonal = 同一条对角线
any-extra = 同一个额外区域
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
technique-cage-last-cell = 笼内唯一空格
technique-cage-combinations = 笼的组合
technique-innie = 内突格
technique-outie = 外突格
technique-cage-fit = 组合筛选
technique-cage-digit = 笼内必含数
technique-wide-innie-outie = 多区域内外突格
technique-cage-claim = 入笼数
technique-innie-outie-sum = 内外突格之和
technique-large-innie-outie-sum = 大型内外突格之和
technique-leftovers = 割补法

## Hints: sentences that several techniques share

hint-look-house = 观察<area>{ $house }</area>。
hint-look-digit = 观察<area>还能填{ $digit }的格子</area>。
hint-one-of-outlined = 所以<cause>框出的格子</cause>中必有一格是{ $digit }，<remove>划掉的{ $digit }</remove>会与它冲突。

## Hints: singles

hint-full-house = 这里只剩一个空格。还缺哪个数字？
hint-full-house-why = 在<area>{ $house }</area>中，除{ $digit }以外的数字都已出现，所以<place>{ $digit }</place>填在最后一个空格：{ $cell }。

hint-single-further-rule = <extra>{ $kinds }</extra>中的数字不能重复。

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

## Hints: cages

hint-look-cage = 观察<area>框出的笼</area>。
hint-cage-last-cell = 这个<area>笼</area>只剩一个空格。填几才能凑够它的和？
hint-cage-last-cell-why = { $circled ->
    [0] <area>框出的笼</area>之和是{ $sum }，而它只有一格，所以<place>{ $digit }</place>填在{ $cell }。
   *[other] <area>框出的笼</area>之和是{ $sum }。减去<cause>圈出的数字</cause>，最后一格就是<place>{ $working }</place>：{ $cell }。
  }
hint-cage-needs = { $circled ->
    [0] <area>框出的笼</area>之和是{ $sum }。
   *[other] <area>框出的笼</area>里，空格之和是{ $working }。
  }
hint-cage-combinations = 哪些互不相同的数字能凑出这个<area>笼</area>的和？
hint-cage-combinations-are = { $combinations ->
    [0] 列出笼内数字不重复的所有凑法。
   *[other] 笼内数字不能重复，所以只能是{ $combinations }。
  }
hint-cage-combinations-why = 这就<remove>排除了{ $removed }</remove>。
hint-cage-fit = 这个<area>笼</area>的哪些组合与候选数相符？
hint-sum-fitting = { $combinations ->
    [0] 用候选数把每种凑法都试一遍。
   *[other] 候选数只允许{ $combinations }。
  }
hint-sum-unused = 无论怎样排列，都用不到<remove>划掉的候选数</remove>。
hint-cage-digit = 找出这个<area>笼</area>里必不可少的数字。
hint-cage-digit-why = 无论怎样都要用到{ $digit }，所以<cause>标记的格子</cause>中必有一格是它，<remove>能同时看到这些格的格子</remove>都不能填它。
hint-cage-claim = 找出这个<partner>区域</partner>中只能填在<area>笼</area>里的数字。
hint-cage-claim-places = 在<partner>{ $house }</partner>中，{ $digit }只能填在<area>框出的笼</area>里。
hint-cage-claim-fitting = { $combinations ->
    [0] 把{ $digit }填在那里，试遍凑出{ $sum }的每种方法。
   *[other] { $digit }填在那里，笼里的空格就只能是{ $combinations }。
  }

## Hints: innies and outies

hint-look-area = 把<area>阴影部分</area>当作一个整体来观察。
hint-innie = 把<partner>阴影部分</partner>加起来。<area>框内</area>还差多少？
hint-outie = 把<partner>阴影部分</partner>加起来。伸出<area>框外</area>的是多少？
hint-overhang-houses = <area>{ $houses }</area>的数字之和是{ $whole }。
hint-overhang-area = <area>框内</area>的数字之和是{ $whole }。
hint-overhang-cages = <partner>带阴影的笼</partner>合计{ $sum }。
hint-innie-why = { $circled ->
    [0] 所以剩下的一格是<place>{ $working }</place>：{ $cell }。
   *[other] 算上<cause>圈出的数字</cause>，剩下的一格是<place>{ $working }</place>：{ $cell }。
  }
hint-outie-why = { $circled ->
    [0] 所以伸出的一格是<place>{ $working }</place>：{ $cell }。
   *[other] 算上<cause>圈出的数字</cause>，伸出的一格是<place>{ $working }</place>：{ $cell }。
  }
hint-innies-why = { $circled ->
    [0] 所以剩下的格子之和是{ $working }。
   *[other] 算上<cause>圈出的数字</cause>，剩下的空格之和是{ $working }。
  }
hint-outies-why = { $circled ->
    [0] 所以伸出的格子之和是{ $working }。
   *[other] 算上<cause>圈出的数字</cause>，伸出的空格之和是{ $working }。
  }

## Hints: leftovers

hint-look-lines = 观察<area>{ $lines }</area>。
hint-leftovers = 比较只带<area>阴影</area>的格子和只在<partner>框内</partner>的格子。
hint-leftovers-match = <partner>框出的宫</partner>与<area>{ $lines }</area>所含的数字相同，所以两者不重叠的部分也含有相同的数字。
hint-leftovers-lines = <cause>只在框内的格子</cause>都不能是{ $removed }，所以<remove>只带阴影的格子</remove>也不能。
hint-leftovers-regions = <cause>只带阴影的格子</cause>都不能是{ $removed }，所以<remove>只在框内的格子</remove>也不能。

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
hint-net-sum = 若{ $cell }是{ $digit }，<area>带阴影的笼</area>用剩下的候选数就凑不出{ $sum }，所以<partner>{ $cell }不是{ $digit }</partner>。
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
hint-colours-premise-houses = 每条实线连接某区域中仅有的两个{ $digit }，所以要么<cause>绿色</cause>的{ $digit }全为真，要么<partner>紫色</partner>的全为真。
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
read-doubtful = 题目有{ $cells }格而不是81格，作为{ $size }×{ $size }数独也没有唯一解
read-not-small = { $size }×{ $size }数独应为{ $size }行、每行{ $size }格，或一行{ $cells }格，且数字不大于{ $size }
read-only-solution = 这一行只有填满的盘面，没有题目
read-several = 这里有多道题，请每行只写一道
read-not-a-puzzle = 这不是题目，注释请以 # 开头
read-unsupported = 不支持这种 { $form } 数据
read-unknown-link = 不支持短链接和未知网站的链接
read-progress = 保存的进度与上面的题目不符
read-damaged = 题目数据已损坏或不完整
read-unpacks-too-large = 链接解压后过大
read-line-too-long = 这一行太长
read-too-many-rows = 连续的行太多，请用空行隔开各个盘面
read-rule = 题目含有{ $rule }，Nonet 无法从这种格式导入
read-rule-size = { $size }×{ $size }的尺寸
read-rule-regions = 不规则或额外的区域
read-rule-diagonals = 对角线
read-rule-cages = 杀手数独的虚线框
read-rule-uneven-regions = 大小不对的区域
read-rule-cage-without-sum = 没有标出和的虚线框
read-rule-cage-sum = 无法用不同数字凑出其和的虚线框
read-rule-overlapping-cages = 相互重叠的虚线框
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
place-back = 返回
page-previous = 上一页
page-next = 下一页
copy-text = 复制文本

## The solver

solver-blank = 留空
solver-empty = 输入一道题
solver-empty-about = 逐行输入已知数，或粘贴题目，也可以打开或拖入文件。
solver-text = 粘贴题目或链接
solver-file = 打开文件
solver-file-failed = 浏览器无法读取这个文件。
solver-clear = 清空
solver-none = 无解
solver-culprits = <remove>圈出的{ $count }个已知数</remove>不可能都正确。
solver-corrections = 只改一处就能得到唯一解：
solver-no-correction = 只改一格无法得到唯一解，请对照原题检查。
solver-change = 第{ $row }行第{ $column }列：改为{ $digit }
solver-erase = 第{ $row }行第{ $column }列：擦除
solver-several = 有{ $number }个解
solver-countless = 超过{ $number }个解
solver-open = 这些解在<area>带底色的{ $count }格</area>中不同，可能漏了已知数。
solver-all-open = 每个空格都还不能确定。
solver-first = 显示第一个解
solver-complete = 补上已知数使解唯一
solver-added = 已补上<cause>圈出的{ $count }个已知数</cause>。
solver-one = 唯一解
solver-grade = { $level }，难度分{ $rating }
solver-play = 开始玩
solver-solution = 显示答案
solver-list = 共{ $number }道题
solver-entry = 第{ $number }题
solver-givens = { $count }个已知数
solver-jump = 跳到第几题
solver-more-faults = 另有{ $count }道题无法读取。
walk = 逐步讲解
walk-back = 上一步
walk-next = 下一步
walk-from-givens = 随题导入的进度有错误，因此从已知数开始讲解。
walk-all = 此处所有步骤
walk-all-done = 以上是 Nonet 能找到的全部步骤。
walk-is = { $cell } = { $digit }
walk-is-not = { $cell } ≠ { $digit }
export = 导出为文本
export-text = 题目的文本
export-save = 保存为文件
format-line = 单行
format-grid = 方格
format-candidates = 候选数
format-sdk = .sdk
format-hodoku = HoDoKu
format-link = 链接

## The course

learn-progress = 已学{ $done }课，共{ $count }课
learn-next = 下一课：{ $lesson }
learn-done = 已完成
learn-read = 已读
learn-practised = 已练习
learn-why = 为什么成立
learn-spot = 如何发现
title-hidden-single-box = 宫排除
title-hidden-single-line = 行列排除
intro-row = 每一<area>行</area>里，1到9各出现一次。这一行缺哪个数字？
intro-column = 每一<area>列</area>也是如此。这里缺哪个数字？
intro-box = 每个由九格组成的<area>宫</area>也是如此。缺哪个数字？
intro-together = 一个格子同时属于一行、一列和一宫。哪个数字在<area>这一格的行、列、宫</area>里都没有？
intro-wrong = 那里<remove>已经有{ $digit }了</remove>。换一个试试。
intro-right = 对，是<place>{ $digit }</place>。
intro-done = 对，是<place>{ $digit }</place>。规则就是这些：照这样填满盘面。永远不需要猜，“提示”总能告诉你下一步。
intro-next = 下一步
intro-play = 玩一局入门题
intro-lesson = 第一课
practise = 练习
practice = 练习：{ $technique }
practice-place = 找出用“{ $technique }”能填入的数字。先选格子，再选数字。
practice-remove = 找出用“{ $technique }”能删除的候选数。先选格子，再选数字。
practice-right = 答对了。
practice-show = 给我看看
practice-another = 再来一题
practice-stand-in = 这里用更简单的技巧也能继续。
order = 定制题目
order-kind = 完整的一局
order-needing = 需要某个技巧
order-only = 只用我勾选的技巧
order-make = 生成题目
order-needing-it = 玩一道需要此技巧的题
order-unchosen = 请先选择技巧。
order-none = 没有找到这样的题目。请重试，或选择其他技巧。

## Daily puzzles, statistics and the review

daily-streak = { $count ->
    [0] 还没有连续记录
   *[other] 已连续{ $count }天
  }
daily-day-solved = { $date }，已完成
daily-earlier = 上个月
daily-later = 下个月
stats-none = 玩一局之后，这里会显示你的数据。
stats-about = “有帮助”指用过提示、揭示过格子、重新开始过，或题目此前已部分或全部解出。看过答案的一局不算获胜。
stats-games = { $count }局
stats-wins = 获胜
stats-best = 最佳
stats-median = 中位数
stats-unassisted = 独立完成
stats-assisted = 有帮助
stats-trend = 最近{ $count }次获胜，从{ $first }到{ $last }
review-missing = 这个浏览器里没有与此地址对应的已完成游戏。
review-replay = 回放
review-at = { $time }，第{ $number }步，共{ $count }步
review-at-mistake = { $time }，第{ $number }步，共{ $count }步：出错
review-at-hint = { $time }，第{ $number }步，共{ $count }步：提示
review-mistakes = 出错{ $count }次
review-hints = 提示{ $count }次
review-pauses = 最长的停顿
review-pause = 在{ $time }停顿了{ $length }
review-easiest = 最简单的一步：{ $technique }
result-share = 分享成绩
result-game = Nonet 数独
result-daily = Nonet 每日一题，{ $date }
result = { $name } · { $level } · { $time }，{ $mistakes }，{ $hints }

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

## Practice answers

practice-filled = 这一格已经填好了。请选一个空格。
practice-clash = <area>{ $house }</area>中已有<cause>圈出的{ $digit }</cause>，所以{ $cell }不能填{ $digit }。
practice-clash-seen = <cause>圈出的{ $digit }</cause>排除了{ $cell }的{ $digit }。
practice-gone = { $cell }的{ $digit }已经被排除了。
practice-not-a-candidate = 那里没有可以删除的候选数。
practice-not-the-answer = 目前还没有数字与它冲突，但{ $cell }的答案不是{ $digit }。
practice-is-the-answer = { $cell }的答案就是<cause>{ $digit }</cause>，任何正确的推理都不能删除它。
practice-true = 这个结论是对的。
practice-unshown = 你正在练习的技巧在这里推不出它。
practice-shown-by = 能推出它的最简单技巧是：{ $technique }。
practice-shown-in-line = 它是某一行或列中唯一的位置。请找在某一宫中只有一个位置的数字。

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

## Lessons

lesson-full-house-idea = 数独只有一条规则：每行、每列、每宫里，每个数字都恰好出现一次。行、列、宫统称区域。一个区域只剩一个空格时，缺的那个数字就填在那里。
lesson-full-house-why = 这个区域必须有这个数字，而其他格子都已填满，完全不用猜。
lesson-full-house-spot = 找一个快填满的区域，从小到大数一遍，看缺哪个数字。每填一个数字，就再看一看。

lesson-hidden-single-box-idea = 一个数字在某宫里只有一个位置可填时，就填在那里，即使那一格也容得下别的数字。
lesson-hidden-single-box-why = 同一行、同一列里数字不能重复，所以盘面上的每个数字都封住了自己所在的整行和整列。这一宫还缺这个数字，而没被封住的空格只有一个。
lesson-hidden-single-box-spot = 挑一个出现得多的数字，顺着它所在的行和列，看向还缺它的各宫。

lesson-hidden-single-line-idea = 同样的道理也适用于行和列。一个数字在某行或某列里只有一个位置可填时，就填在那里。
lesson-hidden-single-line-why = 这一行（列）必须有这个数字。其余每个空格所在的宫，或与之交叉的列（行）里都已经有它，所以只剩一格能填。
lesson-hidden-single-line-spot = 选空格少的一行或一列，看它还缺哪些数字，再把每个数字放到各空格里试一试。

lesson-naked-single-idea = 一格里还可能填的数字，叫作它的候选数。一格只剩一个候选数时，就填这个数字。
lesson-naked-single-why = 两格同属一个区域，就说它们能互相看到，这时它们不能填相同的数字。如果一格能看到除一个以外的所有数字，就只能填剩下的那个。
lesson-naked-single-spot = 留意所在的行、列、宫都比较满的格子。把数字逐个数一遍，去掉这一格能看到的。

lesson-direct-pointing-idea = 一个数字在某宫里的位置都在同一行（列）时，这些位置组成区块，像已填的数字一样封住该行（列）的其余部分。在这里，另一宫因此出现了宫排除。
lesson-direct-pointing-why = 虽然不知道数字落在其中哪一格，但必有一格是它。无论是哪格，这一行（列）都有了它，不能在别的宫里再填一个。
lesson-direct-pointing-spot = 排除之后，若宫里剩下的两三个位置同行或同列，就顺着这个方向继续排除。

lesson-direct-claiming-idea = 一个数字在某行（列）里的位置都在同一宫时，这一宫的该数字就归这一行（列）所有。在这里，与它平行的一行（列）因此出现了行列排除。
lesson-direct-claiming-why = 这一行（列）只能在该宫里填这个数字，而一宫只能有一个。所以穿过该宫的其他行（列）只能把它填在宫外。
lesson-direct-claiming-spot = 发现某行（列）里一个数字的位置都落在同一宫时，看看同方向穿过该宫的另外两行（列）。

lesson-direct-hidden-pair-idea = 两个数字在某区域里只能填在相同的两格时，就占住了这两格。在这里，第三个数字因此在该区域只剩一个位置。
lesson-direct-hidden-pair-why = 两个数字各需一格，无论顺序如何，都会占满这两格。其他数字只能填在别处。
lesson-direct-hidden-pair-spot = 留意在一宫里封住相同格子的两个数字。把留给它们的两格当作已填，再为这一宫的其他数字找位置。

lesson-pointing-idea = 一个数字在某宫里的位置都在同一行（列）时，可从该行（列）的其他格子删除它。这一步未必能马上填数，所以要用笔记记下来：笔记就是写在格子里、列出候选数的小数字。
lesson-pointing-why = 这一宫必须有这个数字，而它无论填在哪里，都落在这一行（列）上。别处再填一个就重复了。
lesson-pointing-spot = 先写好笔记，再一次只看一个数字，找它的笔记都在同一行或同一列的宫。

lesson-claiming-idea = 一个数字在某行（列）里的位置都在同一宫时，可从该宫的其他格子删除它。这正好与宫区块相反。
lesson-claiming-why = 这一行（列）必须有这个数字，而且只能填在该宫里。一宫只能有一个，所以宫里的其他格子就不能再填了。
lesson-claiming-spot = 盯住一个数字，逐行逐列地看。若它的笔记都在同一宫内，就到那一宫里找可以删除的其他笔记。

lesson-locked-pair-idea = 同宫又同行（列）的两格，都只有相同的两个候选数。可从该宫和该行（列）的其他格子删除这两个数字。
lesson-locked-pair-why = 两格能互相看到，所以各填一个。无论顺序如何，这一宫和这一行（列）都有了这两个数字。
lesson-locked-pair-spot = 在一宫的同一行或同一列里，找笔记相同且只有两个的两格。记得两个区域都要清理。

lesson-naked-pair-idea = 某区域里的两格都只有相同的两个候选数。可从该区域的其他格子删除这两个数字。与死锁数对不同，它只清理一个区域。
lesson-naked-pair-why = 若区域里别的格子填了其中一个数字，这两格就都只剩另一个，而它们不能填相同的数字。
lesson-naked-pair-spot = 每遇到只有两个笔记的格子，就在它的行、列、宫里找找有没有一模一样的。

lesson-hidden-pair-idea = 两个数字在某区域里只能填在相同的两格。可删除这两格的其他所有候选数。
lesson-hidden-pair-why = 这个区域需要这两个数字，而能给它们的只有两格。若别的数字占去一格，其中一个就无处可填。
lesson-hidden-pair-spot = 其他笔记会把数对藏起来，所以要数位置，而不是逐格去读。找出区域里只出现两次的数字，看其中是否有两个位置相同。

lesson-direct-hidden-triple-idea = 三个数字在某区域里只能填在相同的三格之内，于是占住了这三格。在这里，第四个数字因此只剩一个位置，不用笔记也能看出来。
lesson-direct-hidden-triple-why = 三个数字需要三格，无论顺序如何都会把它们占满。第四个数字就被挤到仅剩的位置上。
lesson-direct-hidden-triple-spot = 找已填在同一行（列）的三个数字，顺着看向还缺它们的宫。它们在那里封住相同的格子，数数还剩几格。

lesson-locked-triple-idea = 同宫又同行（列）的三格，合起来只有三种候选数。可从该宫和该行（列）的其他格子删除这些数字。
lesson-locked-triple-why = 三格需要三个不同的数字，而可选的只有三个。所以三个数字必在其中，对两个区域都是如此。
lesson-locked-triple-spot = 留意行或列与宫相交的三格都空着的地方，数数有几种笔记。不必每格都有全部三个。

lesson-naked-triple-idea = 某区域里的三格，合起来只有三种候选数。可从该区域的其他格子删除这些数字。
lesson-naked-triple-why = 若别的格子填了其中一个数字，这三格就只剩两个数字可分，必有一格无数可填。
lesson-naked-triple-spot = 看区域里有两三个笔记的格子。它们不必相同：只要合起来只有三种数字，各有两个笔记的三格也能组成三数组。

lesson-hidden-triple-idea = 三个数字在某区域里只能填在相同的三格之内。可删除这些格子的其他所有候选数。
lesson-hidden-triple-why = 三个数字各需一格。若把其中一格让给别的数字，三个数字就只剩两格了。
lesson-hidden-triple-spot = 列出区域里只有两三个位置的数字，从中找出限于相同三格的三个。每个数字不必在三格里都出现。

lesson-x-wing-idea = 在两行里，某数字都只能填在相同的两列上。可从这两列的其他格子删除它。这是最小的“鱼”；和所有的鱼一样，行列互换后同样成立。
lesson-x-wing-why = 两行各需一个该数字，又不能用同一列。所以它们占据矩形的一对对角，两列就都有了这个数字。
lesson-x-wing-spot = 选一个数字，找出它恰有两个位置的行，看是否有两行对齐。然后再按列找。

lesson-skyscraper-idea = 一个数字在某区域里仅有的两个位置构成强链：一端为假（不是该数字），另一端就为真。取平行的两行（列）里的两条强链，各有一端对齐，作为楼底。能同时看到另外两端（楼顶）的格子，可删除该数字。
lesson-skyscraper-why = 楼底两格能互相看到，不能同时为真，这叫弱链。其中必有一格为假，它的楼顶就为真。
lesson-skyscraper-spot = 找有一个角错了位的X-Wing。

lesson-two-string-kite-idea = 某数字在一行和一列里各有一条强链，且各有一端在同一宫。能同时看到两个远端的格子，可删除该数字。
lesson-two-string-kite-why = 宫里的两端不能都填这个数字。没填的那一端会把数字送到这根线的远端，所以至少有一个远端为真。
lesson-two-string-kite-spot = 找这样的一行一列共同出发的宫。顺着它们往外看，检查两个远端所在行列的交点。

lesson-turbot-fish-idea = 同一数字的两条强链由一条弱链相连。能同时看到两个自由端的格子，可删除该数字。摩天楼和双线风筝是它的特例，其余形状都叫多宝鱼。
lesson-turbot-fish-why = 相连的两端能互相看到，所以至少一端为假。它所在的强链便使一个自由端为真。
lesson-turbot-fish-spot = 别忘了宫里也有强链。从某数字只有两个位置的宫入手，看其中一个位置能否看到另一条强链的一端。

lesson-empty-rectangle-idea = 在某宫里，一个数字的位置都在一行一列上。别处有一条强链，近端落在这一行（列）上。那么在宫外，这一列（行）上能看到远端的格子可删除该数字。
lesson-empty-rectangle-why = 若远端为真，它直接排除那一格。否则近端为真，把宫里的该数字挤到这一列（行）上，同样排除那一格。
lesson-empty-rectangle-spot = 找某数字的笔记排成L形、T形或十字形的宫。

lesson-xy-wing-idea = 把三个数字记作X、Y、Z。只有X和Y的一格是枢纽，它能看到两翼：一格只有X和Z，另一格只有Y和Z。能同时看到两翼的格子，可删除Z。
lesson-xy-wing-why = 若枢纽是X，第一翼就是Z；若是Y，第二翼就是Z。无论哪种情况，必有一翼是Z。
lesson-xy-wing-spot = 只看有两个笔记的格子。把每一格都当作枢纽试试，在它所在的区域里找另外两格，使三格合起来恰有三种数字。

lesson-xyz-wing-idea = 这是枢纽也含Z的XY-Wing，即枢纽的候选数是X、Y、Z。能同时看到枢纽和两翼的格子，可删除Z。
lesson-xyz-wing-why = 若枢纽是X或Y，就有一翼只能填Z；否则枢纽本身是Z。所以三格中必有一格是Z。
lesson-xyz-wing-spot = 从有三个笔记的格子入手，一翼在它的宫里，一翼在它的行或列里。可删的候选数就在这一宫与该行（列）的交叉处。

lesson-swordfish-idea = 在三行里，某数字都只能填在相同的三列之内。可从这三列的其他格子删除它。这是大一号的X-Wing。
lesson-swordfish-why = 三行各需一个该数字，而且必须各用一列。三列因此被占满，其他行在这里就没有份了。
lesson-swordfish-spot = 选一个数字，列出它有两三个位置的行，从中找合起来只用三列的三行。每行不必三列都用到。然后行列互换再找。

lesson-unique-rectangle-1-idea = 位于两行、两列、两宫的四格都含同一对候选数，且只有一个角有额外候选数。可从这个角删除这对数字。
lesson-unique-rectangle-1-why = 若四个角只填这两个数字，把它们互换就会得到第二个解。假定题目只有唯一解，这种致命结构就不能出现，所以这个角必须填额外候选数。
lesson-unique-rectangle-1-spot = 找位于矩形三个角、都只有相同两个笔记的三格，并确认矩形恰好跨两宫。

lesson-bug-plus-1-idea = 除一格有三个候选数外，所有空格都只有两个。这一格的额外候选数，是在它所在的每个区域里都出现三次的数字，这一格就填它。
lesson-bug-plus-1-why = 去掉额外候选数，每格、每个区域的候选数就都成对出现，这叫BUG（全双值坟墓）。这时任何一个解，每格改填另一个候选数，就又是一个解。假定题目只有唯一解，额外候选数必为真。
lesson-bug-plus-1-spot = 到了后期，几乎每格都只有两个笔记时再检查。在那个特殊格所在的行里，数数每个数字出现几次。

lesson-finned-x-wing-idea = 本来能构成X-Wing，只是它的两行（列）里多出了一些候选数，都在某个角所在的宫里，叫作鱼鳍。X-Wing本可删除的候选数中，只删除能看到所有鱼鳍的。
lesson-finned-x-wing-why = 要么有鱼鳍为真，要么鱼鳍全为假、X-Wing成立。两种情况下都被排除的候选数必为假。
lesson-finned-x-wing-spot = 某行（列）的位置太多、构不成X-Wing时，看看多出的位置是否与一个角同宫。可删的候选数就在那一宫里。

lesson-sashimi-x-wing-idea = 这是缺了鱼鳍旁那个角的带鳍X-Wing。X-Wing本可删除的候选数中，能看到所有鱼鳍的仍然可以删除。
lesson-sashimi-x-wing-why = 若有鱼鳍为真，它会排除这些候选数。若鱼鳍全为假，这一行（列）就只剩一个角，迫使另一行（列）的数字填在对角，同样能排除它们。
lesson-sashimi-x-wing-spot = 从只有两个位置的一行（列）入手，再找与它平行的一行（列）：一个位置对齐，其余位置都在第四个角所在的宫里。

lesson-w-wing-idea = 两格都只有候选数X和Y，且分别能看到X的一条强链的两端。能同时看到这两格的格子，可删除Y。
lesson-w-wing-why = 若两格都是X，强链的两端就都被排除，那个区域将无处可填X。所以至少有一格是Y。
lesson-w-wing-spot = 找互相看不到、都只有相同两个笔记的两格。对其中每个数字，找一个只有两个位置、恰好把两格连起来的区域。

lesson-unique-rectangle-2-idea = 唯一矩形的两个角只有那对数字，同在一边的另外两个角各多出同一个额外候选数。能同时看到后两个角的格子，可删除这个数字。
lesson-unique-rectangle-2-why = 若两个角都不填额外候选数，四个角就成了致命结构。假定题目只有唯一解，其中必有一角填它。
lesson-unique-rectangle-2-spot = 在一行或一列里找都只有相同两个笔记的两格，再看对面是否有两格含同样的笔记，外加一个。

lesson-unique-rectangle-4-idea = 唯一矩形同一边的两个角有额外候选数，而在它们共同的某个区域里，那对数字中的一个只能填在这两角。可从这两角删除那对数字中的另一个。
lesson-unique-rectangle-4-why = 两角中必有一角填前一个数字。若另一角填后一个，致命结构就形成了。假定题目只有唯一解，另一角只能填额外候选数。
lesson-unique-rectangle-4-spot = 不必管额外候选数是什么。在带有它们的两角之间，找那对数字之一的强链。

lesson-naked-quad-idea = 某区域里的四格，合起来只有四种候选数。可从该区域的其他格子删除这些数字。
lesson-naked-quad-why = 四格需要四个不同的数字，正好把可选的用完。若其中任何一个填在区域的别处，就会有一格无数可填。
lesson-naked-quad-spot = 在空格多的区域里找。撇开有五个或更多笔记的格子，把其余的逐格合并，看总数能否保持在四种数字。

lesson-hidden-rectangle-idea = 唯一矩形的一个角只有那对数字。在其对角所在的行和列里，那对数字中的一个只能填在矩形内。可从这个对角删除那对数字中的另一个。
lesson-hidden-rectangle-why = 若对角填了后一个数字，相邻的两角就都得填前一个，剩下的角便补全了致命结构。假定题目只有唯一解，这不可能发生。
lesson-hidden-rectangle-spot = 从只有两个笔记的格子入手，其他角的笔记再多也无妨。找同一数字在它的对角相交的两条强链。

lesson-unique-rectangle-3-idea = 唯一矩形只有两个角有额外候选数，且两角同属一个区域。把它们的额外候选数合起来看作一格，就能与该区域的其他格子组成显性数对、三数组或四数组。
lesson-unique-rectangle-3-why = 假定题目只有唯一解，两角中必有一角填额外候选数。它与其他格子一起，正好占用数组的全部数字。由于两角只容得下那对数字中的一个，同样的计数也可能得出隐性数组。
lesson-unique-rectangle-3-spot = 把额外候选数合在一起，再到区域里找由这些数字组成的格子。

lesson-unique-rectangle-5-idea = 唯一矩形中，一对对角或任意三个角多出同一个额外候选数，此外再无额外候选数。能同时看到这些角的格子，可删除这个数字。
lesson-unique-rectangle-5-why = 这个数字是避开致命结构的唯一出路。假定题目只有唯一解，这些角中至少有一个填它，所以能看到所有这些角的格子不能填它。
lesson-unique-rectangle-5-spot = 找额外候选数位于对角的唯一矩形2型。可删的候选数在矩形所在的两宫里，沿着矩形的边。

lesson-unique-rectangle-6-idea = 唯一矩形只有一对对角有额外候选数，且那对数字中的一个在矩形上构成X-Wing。可从有额外候选数的两角删除这个数字。
lesson-unique-rectangle-6-why = X-Wing使这个数字必占两条对角线之一。若占的是有额外候选数的那条，其余两角就只能填另一个数字，形成致命结构。假定题目只有唯一解，它只能占另一条。
lesson-unique-rectangle-6-spot = 都只有相同两个笔记的两格互为对角时，逐个检查这两个数字是否构成X-Wing。

lesson-avoidable-rectangle-1-idea = 在跨两宫的矩形中，你已填了三个角，其中一对对角数字相同。空着的角不能与它的对角相同。四个角都不能是已知数，也就是题目一开始给出的数字。
lesson-avoidable-rectangle-1-why = 没有已知数固定，矩形上的两个数字就能互换，得到第二个解。假定题目只有唯一解，矩形就不能这样补全。
lesson-avoidable-rectangle-1-spot = 在自己填的数字里，找只用了两种数字的三个矩形角。

lesson-avoidable-rectangle-2-idea = 在跨两宫、不含已知数的矩形中，你已填了两个角。两个空角各有两个候选数：一个会补全致命结构，另一个是相同的额外候选数。能同时看到这两角的格子，可删除这个额外候选数。
lesson-avoidable-rectangle-2-why = 若两角都不填额外候选数，矩形上的两个数字就能互换。假定题目只有唯一解，其中必有一角填它。
lesson-avoidable-rectangle-2-spot = 在一行或一列里找自己填的两个数字，再看对面两格是否以相反的顺序含有它们，并多出同一个笔记。

lesson-colour-trap-idea = 沿着一个数字的强链，把各端交替染上两种颜色。该数字的其他候选数若能同时看到两种颜色，就可以删除。
lesson-colour-trap-why = 每条强链恰有一端为真，相连的强链又彼此牵动。所以一种颜色全为真，另一种全为假。无论哪种为真，能看到两种颜色的候选数都会被排除。
lesson-colour-trap-spot = 选一个在许多区域里都只有两个位置的数字。沿强链一直染到尽头，再检查它没染色的笔记。

lesson-colour-wrap-idea = 像异色夹击那样，给一个数字的强链染色。若两个同色的候选数能互相看到，就删除这种颜色的所有候选数。
lesson-colour-wrap-why = 一种颜色要么全为真，要么全为假。若这种颜色为真，某个区域里该数字就会出现两次。所以它为假，另一种颜色全为真。
lesson-colour-wrap-spot = 每染一格，就看看它的行、列、宫里有没有同色的。一处冲突就能确定整组。

lesson-hidden-quad-idea = 四个数字在某区域里只能填在相同的四格之内。可删除这些格子的其他所有候选数。
lesson-hidden-quad-why = 这个区域需要这四个数字，它们各占一格。四格因此被占满，容不下别的数字。
lesson-hidden-quad-spot = 它很少见，所以先找更小的数组。在几乎全空的区域里，撇开有五个或更多位置的数字，看剩下的是否有四个限于四格。

lesson-jellyfish-idea = 在四行里，某数字都只能填在相同的四列之内。可从这四列的其他格子删除它。这是大一号的剑鱼。
lesson-jellyfish-why = 四行各需一个该数字，而且各在不同的列。可用的只有四列，所以每一列都会被占用。
lesson-jellyfish-spot = 选一个几乎还没填过的数字。列出它在每行可填的列，找合起来只用四列的四行。然后行列互换再找。

lesson-finned-swordfish-idea = 本来能构成剑鱼，只是多了鱼鳍：它的三行（列）里多出的候选数，都在同一宫。剑鱼本可删除的候选数中，只删除能看到所有鱼鳍的。
lesson-finned-swordfish-why = 若有鱼鳍为真，它能看到的格子都不能填该数字。若鱼鳍全为假，普通的剑鱼就成立。无论哪种情况，这些候选数都不成立。
lesson-finned-swordfish-spot = 三行几乎限于三列时，确认多出的位置是否同宫。再到鱼的各列穿过该宫的地方找可删的候选数。

lesson-sashimi-swordfish-idea = 这是一种带鳍剑鱼，其中有一行（列）去掉鱼鳍后只剩一个位置。它能删除的候选数与带鳍剑鱼相同。
lesson-sashimi-swordfish-why = 缺少的位置不影响计数。若鱼鳍全为假，三行照样占满三列。所以这三列里能看到所有鱼鳍的其他候选数，无论如何都不成立。
lesson-sashimi-swordfish-spot = 先找限于三列的两行，再找第三行：它只有一个位置在这三列上，其余位置同在一宫，且三列之一穿过该宫。

lesson-wxyz-wing-idea = 同一区域里的几格，若合起来数字比格子多一个，就叫待定数组。取一个三格的待定数组，再取组外一格，它只有组内的两个数字X和Z。若这一格能看到组内所有的X，那么能看到两者中所有Z的格子，可删除Z。
lesson-wxyz-wing-why = 组外那格不是Z就是X。若是X，数组便失去X，其余数字都必须填入，包括Z。
lesson-wxyz-wing-spot = 从只有两个笔记的格子入手，在附近的区域里找。

lesson-unique-loop-idea = 六格或更多格连成一个环，都含同一对候选数，且在经过的每个区域里恰有两格。它的额外候选数，用法与唯一矩形1至4型相同。
lesson-unique-loop-why = 若环上只填这对数字，把整圈的两个数字互换，每个区域仍然正确。假定题目只有唯一解，必有一个额外候选数为真。
lesson-unique-loop-spot = 许多格子都含相同的两个笔记时，沿着行和列在它们之间跳转，试着回到起点。

lesson-finned-jellyfish-idea = 本来能构成水母，只是它的四行（列）里多了鱼鳍，都在同一宫。水母本可删除的候选数中，只删除能看到所有鱼鳍的。
lesson-finned-jellyfish-why = 若鱼鳍全为假，四行占满四列，删除成立。若有鱼鳍为真，能看到它的格子同样不能填该数字。
lesson-finned-jellyfish-spot = 选一个还剩很多位置的数字。四行几乎限于四列时，看多出的位置是否同在一宫，且四列之一穿过该宫。

lesson-sashimi-jellyfish-idea = 这是一种带鳍水母，其中有一行（列）去掉鱼鳍后只剩一个位置。它能删除的候选数与带鳍水母相同。
lesson-sashimi-jellyfish-why = 要么有鱼鳍为真，排除它能看到的候选数；要么四行占满四列。只有一个位置的行，在计数时与别的行没有区别。
lesson-sashimi-jellyfish-spot = 先找限于四列的三行，再找第四行：它只有一个位置在这四列上，其余位置都在同一宫。

lesson-multi-colours-1-idea = 给同一数字互不相连的两组强链染色，每组各用两种颜色。若一组的某种颜色能看到另一组的某种颜色，就删除能同时看到与它们相反的两种颜色的候选数。
lesson-multi-colours-1-why = 能互相看到的两种颜色不能同时为真。至少有一种为假，所以与它们相反的颜色至少有一种为真。
lesson-multi-colours-1-spot = 一组染完没有收获时，留着颜色，再染第二组。找两组相遇的区域。

lesson-multi-colours-2-idea = 给同一数字互不相连的两组强链染色。若某种颜色能看到另一组的两种颜色，就删除这种颜色的所有候选数。
lesson-multi-colours-2-why = 另一组的两种颜色必有一真，而无论哪种，都会排除这种颜色的一个候选数。同色的候选数同真同假，所以它们全为假。
lesson-multi-colours-2-spot = 染好两组后，逐个检查每种颜色能看到哪些颜色。两处冲突可以来自不同的格子。

lesson-medusa-idea = 只有两个候选数的格子也是一条强链，所以染色可以从一个数字跨到另一个数字。与两种颜色都冲突的候选数可以删除；某种颜色若导致矛盾，就整个删除。
lesson-medusa-why = 两种颜色恰有一种为真。为真的颜色不可能使一格填两个数字、使区域里数字重复、使某格无数可填，或使某数字无处可填。
lesson-medusa-spot = 从只有两个笔记的格子多的地方入手。给候选数染色，而不是给格子染色；既找区域里的冲突，也找格子里的冲突。

lesson-vwxyz-wing-idea = 这是大一号的WXYZ-Wing：一个四格的待定数组，加上组外只有X和Z的一格，它能看到组内所有的X。能看到两者中所有Z的格子，可删除Z。
lesson-vwxyz-wing-why = 组外那格若不是Z，就是X。这时数组的四格只剩四个数字，所以其中必有一格是Z。
lesson-vwxyz-wing-spot = 在一个区域里找合起来有五种数字的四格，再在附近找只含其中两个数字的一格。

lesson-uvwxyz-wing-idea = 这是同类中最大的一种：一个五格的待定数组，加上组外只有X和Z的一格，它能看到组内所有的X。能看到两者中所有Z的格子，可删除Z。
lesson-uvwxyz-wing-why = 数组有六个数字，只能缺一个。若组外那格使它失去X，它就必含Z；否则组外那格就是Z。
lesson-uvwxyz-wing-spot = 从只有两个笔记的格子入手。在附近空格多的区域里，试着去掉一些格子，直到只剩六种数字。

lesson-remote-pair-idea = 四格或更多格都只有相同的两个候选数，每格都能看到下一格，连成一条链。能同时看到链上相隔奇数步的两格的格子，可删除这两个数字。
lesson-remote-pair-why = 链上相邻的格子必须不同，所以两个数字交替出现。无论从哪个数字开始，相隔奇数步的两格总是各填一个。
lesson-remote-pair-spot = 同一对笔记反复出现时，逐格走下去，数着单、双、单、双。找能同时看到单、双两类格子的格子。

lesson-x-chain-idea = 在同一个数字上，强链与弱链交替相连，首尾都是强链。能同时看到两端的格子，可删除该数字。
lesson-x-chain-why = 若起点为假，强链使下一个候选数为真，弱链又使再下一个为假，如此下去，终点为真。所以至少有一端为真。
lesson-x-chain-spot = 标出一个数字的各条强链，把端点能互相看到的连起来。在这里，强链也可以当弱链用。

lesson-xy-chain-idea = 一些只有两个候选数的格子连成链，每格都能看到下一格，并靠一个共有的数字相接。若两端剩下的是同一个数字，能同时看到两端的格子可删除它。
lesson-xy-chain-why = 第一格若不是这个数字，就得填另一个。这又确定了第二格，进而确定第三格，直到最后一格填上剩下的那个数字。所以必有一端是它。
lesson-xy-chain-spot = 挑一个只有两个笔记的格子，假设其中一个为假，顺着被确定的格子往下推，直到这个数字再次出现。

lesson-sue-de-coq-idea = 在宫与行（列）的交叉处取两三格，再从该行（列）取几格，从该宫取数字与之不同的几格，使格子与数字一样多。每个数字都可从限定它的那个区域的其他格子删除。
lesson-sue-de-coq-why = 在这个结构里，每个数字都限于该行（列）或该宫，所以最多填一格。要填满所有格子，每个数字都得用上。
lesson-sue-de-coq-spot = 在交叉处找合起来有四种数字的两格：其中两种与行（列）里的一格相同，另两种与宫里的一格相同。

lesson-continuous-loop-idea = 强链与弱链交替连成闭合的环，数字不限。对每条弱链，删除与它两端都冲突的候选数。同一格里的两个候选数也构成弱链。
lesson-continuous-loop-why = 断开任何一条弱链，剩下的都是一条至少有一端为真的链。所以每条弱链恰有一端为真，容不下与两端都冲突的候选数。
lesson-continuous-loop-spot = 每找完一条链，就看看两端是否冲突。若是，就绕环一周，在每条弱链处找可删的候选数。

lesson-aic-idea = 强链与弱链交替相连，既可经过区域，也可经过格内，首尾都是强链。与两端都冲突的候选数可以删除。
lesson-aic-why = 若一端为假，沿链依次推出真、假、真，直到另一端为真。两端甚至可以是不同的数字：若两格能互相看到，每格都可删除对方的那个数字。
lesson-aic-spot = 从一条强链入手，假设一端为假。每推出一个为真的候选数，就找找有没有与它和起点都冲突的候选数。

lesson-als-xz-idea = 两个待定数组（简称ALS）都含X和Z。一组里的每个X都能看到另一组里所有的X，两组由此相连。能看到两组中所有Z的格子，可删除Z。
lesson-als-xz-why = 两组不能都含X。必有一组失去多出的那个数字，其余数字都要填入，包括Z。若有两个数字把它们相连，每组各失去一个，其余数字全部保留。
lesson-als-xz-spot = 在行列与宫相交的地方，从小的数组找起。只有两个笔记的一格也是待定数组。

lesson-grouped-continuous-loop-idea = 这是还经过区块或待定数组的连续环。区块是一个数字在宫与行（列）交叉处的几个位置，其中任何一个为真，区块就为真。
lesson-grouped-continuous-loop-why = 和之前一样，每条弱链恰有一端为真，与两端都冲突的候选数可以删除。环上的待定数组只失去链上两个数字中的一个，其余数字全部保留。
lesson-grouped-continuous-loop-spot = 环差一点就能闭合时，试着把一个数字在宫里相邻的几个位置看作一个整体。

lesson-grouped-aic-idea = 这是经过区块或待定数组的交替推理链。与两端都冲突的候选数可以删除；若一端是区块，就须与其中每一格都冲突。
lesson-grouped-aic-why = 若某区域里一个数字只在两个区块中，必有一个区块为真。若待定数组失去一个数字，其余数字就都要填入。两者都是强链，所以链照常成立。
lesson-grouped-aic-spot = 链在有三四个位置的区域里走不通时，看看这些位置能否分成两个区块。

lesson-als-xy-wing-idea = 这是由待定数组构成的XY-Wing。枢纽数组通过X与一翼相连，通过Y与另一翼相连。能看到两翼中所有Z的格子，可删除Z。
lesson-als-xy-wing-why = 第一翼若不含Z，就必含X，于是枢纽失去X，必含Y。第二翼随之失去Y，必含Z。所以必有一翼含Z。
lesson-als-xy-wing-spot = 相连的两个数组删不了候选数时，再找第三个，让它通过另一个数字与其中之一相连。

lesson-als-chain-idea = 四个或更多待定数组依次相连，每组与前后相连所用的数字不同。若首尾两组都含另一个数字Z，能看到这两组中所有Z的格子，可删除Z。
lesson-als-chain-why = 第一组若不含Z，就必含与下一组相连的数字。下一组失去它，就必含再往下相连的数字，如此下去，最后一组必含Z。
lesson-als-chain-spot = 像找XY链那样去找，没有只含两个笔记的格子可接时，就换用更大的数组。

lesson-death-blossom-idea = 一格作为花茎，它的每个候选数都能看到该数字在某个待定数组（花瓣）中的所有位置。若所有花瓣都含另一个数字Z，能看到其中所有Z的格子，可删除Z。
lesson-death-blossom-why = 花茎必填它的候选数之一。这会使一片花瓣失去多出的那个数字，其余数字都要填入，包括Z。
lesson-death-blossom-spot = 选有两三个笔记的格子作花茎。为每个笔记找一个小数组，再找这些数组共有的数字。

lesson-digit-forcing-chain-idea = 取一个候选数，推两条链：一条假设它为真，一条假设它为假。两条链都能证明的结论，就可以用来填数或删数。
lesson-digit-forcing-chain-why = 这个候选数非真即假，没有第三种情况。既然两种情况得出同一结论，就不必知道究竟是哪种。
lesson-digit-forcing-chain-spot = 选强链上的候选数，这样两种情况都能往下推。用不同的颜色标出各自的结果，找它们一致的地方。

lesson-nishio-idea = 假设某个候选数为真或为假，只追踪它对这一个数字的影响。若某个区域因此无处可填该数字，相反的情况就成立。
lesson-nishio-why = 每个区域都需要一个该数字。每一步都是必然的，所以若有区域填不了它，问题只能出在假设上。
lesson-nishio-spot = 选一个已填了几处、笔记又错综复杂的数字。试一个位置，划掉它能看到的，再顺着宫排除和行列排除往下推。

lesson-cell-forcing-chain-idea = 逐个试填一格的候选数，从每个候选数各推一条链。所有链都能证明的结论，就可以用来填数或删数。
lesson-cell-forcing-chain-why = 这一格必填它的候选数之一，所以总有一条链的起点为真。只要结论一致，是哪一条并不重要。
lesson-cell-forcing-chain-spot = 选一个有三个笔记的格子，附近最好有许多只有两个笔记的格子。把第一种情况推几步，再看其他情况能否得出相同的某个结果。

lesson-house-forcing-chain-idea = 逐个尝试一个数字在某区域里的位置，从每个位置各推一条链。所有链都能证明的结论，就可以用来填数或删数。
lesson-house-forcing-chain-why = 这个数字必在该区域的某处，所以这些情况涵盖了所有可能。在每种情况下都成立的结论，在答案里也成立。
lesson-house-forcing-chain-spot = 找在某区域里有三个位置的数字，最好每个位置都能立刻推出些什么。每个位置都要检查：漏掉一种情况，证明就不成立。

lesson-dynamic-net-idea = 在链里，每一步都只由上一步推出；在网里，一步可以综合前面的好几步。作一个假设，再顺着由此出现的排除和唯一余数一直推下去。
lesson-dynamic-net-why = 每一步都是必然的，所以使某格无数可填、或使某数字无处可填的假设必定是错的。若试遍所有情况而结论一致，这个共同的结论就必定是对的。
lesson-dynamic-net-spot = 从一个假设就能删掉许多笔记的地方入手。把假设的结果与已确定的内容分开记，以便撤回。

lesson-dynamic-net-plus-idea = 这种强制网不只用排除和唯一余数。在假设之下，它还会用到宫区块、行列区块、显性数对、隐性数对和X-Wing。
lesson-dynamic-net-plus-why = 这些结构在任何盘面上都成立，假设之后的盘面也不例外。它们的删除同样是必然的，所以推出的矛盾或各种情况的共同结论依然有效。
lesson-dynamic-net-plus-spot = 网里没有数字可以直接填时，先别放弃。看看刚失去笔记的区域里，是否出现了数对或区块。

lesson-nested-net-idea = 强制网推不下去时，在第一个假设之内再作第二个假设。推翻它，再用相反的结论继续推外层的网。
lesson-nested-net-why = 若两个假设不能同时成立，那么只要第一个成立，第二个就为假。这又是必然的一步，但只在第一个假设之内有效。
lesson-nested-net-spot = 仔细记下哪些结果依赖哪个假设。内层假设宜选只剩两个笔记的格子，一旦推翻，就撤回它的结果。

lesson-case-analysis-idea = 这是最后的手段，别的方法都不奏效时才用。先作一个假设，再按需要一层层细分情况，直到每种情况都出现矛盾。
lesson-case-analysis-why = 这些情况涵盖了假设成立的所有可能。若全都不成立，假设就是错的，相反的结论便得到了证明。这与猜不同，因为留下的只有已证明的结论。
lesson-case-analysis-spot = 在只有两种选择、且两种都能推出很多结果的地方分情况。每次分情况前先加书签，方便回来。

lesson-cage-last-cell-idea = 杀手数独里有用虚线围成的笼。笼内数字之和等于角上的小数字，而且不能重复。一个笼只剩一个空格时，由和就能算出它的数字。
lesson-cage-last-cell-why = 和是固定的，其他数字又都已知，能补上差额的数字只有一个。
lesson-cage-last-cell-spot = 每填一个数字，就看看它所在的笼。若只剩一格，就用和减去笼里已有的数字。

lesson-cage-combinations-idea = 能凑出笼之和的一组不同数字，叫作一个组合。不在任何组合里的数字，不能填进这个笼。
lesson-cage-combinations-why = 两格之和为4，只能是1和3，因为2和2重复了。无论哪个组合是对的，都容不下别的数字。
lesson-cage-combinations-spot = 先看相对于格数特别小或特别大的和。两格的3、4、16、17各只有一个组合，三格的6、7、23、24也是如此。

lesson-innie-idea = 每个区域的数字之和都是45。区域内的笼盖住了除一格以外的全部格子时，这一格叫作内突格，它正好补足差额。
lesson-innie-why = 一个区域里1到9各出现一次，合计45。如果其中的笼合计38，剩下的一格就是45 − 38 = 7。
lesson-innie-spot = 寻找边界只切开一个笼的行、列或宫。已填的数字也算已知，所以盘面变满时要再看一看。

lesson-outie-idea = 几个笼盖住一个区域，并且只伸出去一格时，这一格叫作外突格，它等于这些笼比45多出的部分。
lesson-outie-why = 这些笼包含合计45的整个区域，外加一格。如果它们合计49，那一格就是49 − 45 = 4。
lesson-outie-spot = 沿着区域的边界，数一数它的笼在外面有几个空格。要找的是只有一格的情形。

lesson-cage-fit-idea = 一个组合的数字要能按候选数逐格放进笼里，才算可行。任何可行的排列都用不到的候选数，可以删去。
lesson-cage-fit-why = 假设两格之和为10，其中一格只能是1或2，那么另一格就是9或8，因为别的数字凑不出这个和。
lesson-cage-fit-spot = 笼里的格子每少一个候选数，就回头看看这个笼。从候选数最少的格子入手，看每个候选数给其他格留下什么。

lesson-cage-digit-idea = 一个笼剩下的组合都含有同一个数字时，笼里必有这个数字。能看到它在笼内所有位置的格子，就不能填它。
lesson-cage-digit-why = 三格之和为8，只能是1+2+5或1+3+4。两种情况都有一格是1，所以如果它们同在一行，这一行的其他格就没有1。
lesson-cage-digit-spot = 找只剩两三个组合的笼，比较这些组合。整个笼都在一个区域里时，收获最大。

lesson-wide-innie-outie-idea = 内突格和外突格也适用于几个区域合在一起的情形。两个区域合计90，三个135，四个180。
lesson-wide-innie-outie-why = 互不重叠的区域各是45。跨在其中两个区域之间的笼完全位于整体之内，所以它的和可以直接用。
lesson-wide-innie-outie-spot = 沿着每两行（列）之间的分界线，找一条很少有笼跨过的。再试试相邻的两三个宫。

lesson-cage-claim-idea = 一个数字在某区域里的位置都在同一个笼中时，这个笼必须在那里填这个数字。不含它的组合都可以排除。
lesson-cage-claim-why = 区域需要这个数字，又只能从这几格得到。笼的其他格不能重复它，还要凑足剩下的和。
lesson-cage-claim-spot = 一个数字在某区域里只剩两三个位置时，看看它们是否同在一个笼里。

lesson-innie-outie-sum-idea = 一个区域有两三个内突格或外突格时，仍然能算出它们的和。把它们当作一个笼，只保留能凑出这个和的候选数。
lesson-innie-outie-sum-why = 算法与只有一格时相同。但这些格子并不是真正的笼，互相看不到的两格可以填相同的数字。
lesson-innie-outie-sum-spot = 哪里剩下的格子少，就算一算它们的和。和特别小或特别大时，排除得最多。

lesson-large-innie-outie-sum-idea = 内突格或外突格之和可以跨越几个区域，最多包含四格。只有能凑出这个和的候选数才能留下。
lesson-large-innie-outie-sum-why = 每个区域贡献45，而除这几格以外的部分都能由笼算出。无论相隔多远，它们都必须补足差额。
lesson-large-innie-outie-sum-spot = 试试相邻的几行、几列或几个宫。把这个和与候选数能凑出的最小值、最大值比较一下。

lesson-leftovers-idea = 锯齿数独的宫是不规则的。几行（列）与同样数目的宫几乎重合时，一方多出的格子与另一方多出的格子含有相同的数字。
lesson-leftovers-why = 三行里每个数字出现三次，三个宫也是如此。去掉共有的格子，剩下的仍然相同。所以一方不能有的数字，另一方也不能有。
lesson-leftovers-spot = 在两行（列）之间放一把尺子，找各宫向两侧都只越过几格的位置。
