<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Bars</name>
    <message>
        <source>Main</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>走迷宫</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
</context>
<context>
    <name>BookletDialog</name>
    <message>
        <source>Booklet</source>
        <translation>迷宫册</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>&amp;Mazes</source>
        <translation>迷宫数量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Generator</source>
        <translation>生成算法(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行数(&amp;R)</translation>
    </message>
    <message>
        <source> blocks</source>
        <translation> 块</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>Gr&amp;ow up to this size</source>
        <translation>逐渐增大到此尺寸(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Ends</source>
        <translation>起点和终点(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>环路(&amp;L)</translation>
    </message>
    <message>
        <source>First &amp;seed</source>
        <translation>起始种子(&amp;S)</translation>
    </message>
    <message>
        <source>O&amp;n each page</source>
        <translation>每页数量(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Answer pages at the back</source>
        <translation>书后附答案页(&amp;A)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Pages: {pages}. The preview shows the first.</source>
        <translation>共 {pages} 页，预览为第一页。</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
</context>
<context>
    <name>CheckPanel</name>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>检查我的答案</translation>
    </message>
    <message>
        <source>Paste a path, as letters, arrows, coordinates or triples, or a matrix of marks.</source>
        <translation>粘贴一条路径（字母、箭头、坐标或三元组），或一个标记矩阵。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
</context>
<context>
    <name>CodePane</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>编程语言</translation>
    </message>
    <message>
        <source>Copy as program</source>
        <translation>复制为完整程序</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Cop&amp;y as</source>
        <translation>复制为(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Diagonal moves</source>
        <translation>斜向移动(&amp;D)</translation>
    </message>
    <message>
        <source>Copy the &amp;result</source>
        <translation>复制结果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Make a &amp;booklet…</source>
        <translation>制作迷宫册(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Erase the selection</source>
        <translation>擦除选区(&amp;E)</translation>
    </message>
    <message>
        <source>{language} array</source>
        <translation>{language} 数组</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Watch it being generated</source>
        <translation>观看生成过程(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清空(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>反转墙与通路(&amp;I)</translation>
    </message>
    <message>
        <source>Flip &amp;horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Rotate clockwise</source>
        <translation>顺时针旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Add a &amp;border</source>
        <translation>添加外墙(&amp;B)</translation>
    </message>
    <message>
        <source>Cro&amp;p to the selection</source>
        <translation>裁剪到选区(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>调整大小(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Thin walls</source>
        <translation>细墙(&amp;T)</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>When both sides are open</source>
        <translation>两侧都通时允许</translation>
    </message>
    <message>
        <source>When one side is open</source>
        <translation>一侧通时允许</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是允许</translation>
    </message>
    <message>
        <source>&amp;Predict the next cell</source>
        <translation>预测下一格(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Compare side by side</source>
        <translation>并排比较(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;lay the maze</source>
        <translation>亲自走迷宫(&amp;L)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Solve at &amp;once</source>
        <translation>立即求解(&amp;O)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Back to the be&amp;ginning</source>
        <translation>回到开头(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Solve &amp;while drawing</source>
        <translation>边画边求解(&amp;W)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Rulers</source>
        <translation>标尺(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Number from 1</source>
        <translation>从 1 开始编号(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Heat map of distances</source>
        <translation>距离热力图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Side panel</source>
        <translation>侧边栏(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>R&amp;eset the layout and choices</source>
        <translation>重置布局和选项(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>入门课(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About mazegui</source>
        <translation>关于 mazegui(&amp;A)</translation>
    </message>
</context>
<context>
    <name>DrawingForm</name>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Thick lines</source>
        <translation>粗线</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>Fine lines</source>
        <translation>细线</translation>
    </message>
    <message>
        <source>&amp;Walls</source>
        <translation>墙(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Ink</source>
        <translation>颜色(&amp;I)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
</context>
<context>
    <name>EntryList</name>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Pause to see the entries</source>
        <translation>暂停后显示内容</translation>
    </message>
    <message>
        <source>Too large a maze to list them</source>
        <translation>迷宫太大，无法列出</translation>
    </message>
    <message>
        <source>nothing left to try</source>
        <translation>方向已试完</translation>
    </message>
    <message>
        <source>next: {direction}</source>
        <translation>下一个：{direction}</translation>
    </message>
    <message>
        <source>distance {g}</source>
        <translation>距离 {g}</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>比例(&amp;C)</translation>
    </message>
    <message>
        <source> pixels a block</source>
        <translation> 像素/块</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>时长(&amp;L)</translation>
    </message>
    <message>
        <source> seconds</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>{width:,} x {height:,} pixels</source>
        <translation>{width:,} × {height:,} 像素</translation>
    </message>
    <message>
        <source>The preview shows only the top left corner, unsolved.</source>
        <translation>预览只显示左上角，且未求解。</translation>
    </message>
    <message>
        <source>The solver finds no path, so none is drawn.</source>
        <translation>算法没有找到路径，因此不画路径。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open a maze</source>
        <translation>打开迷宫</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Could not open the maze. {cause}</source>
        <translation>无法打开迷宫。{cause}</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Another program has changed “{name}” since it was opened.</source>
        <translation>“{name}”打开后已被其他程序修改。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save the maze</source>
        <translation>保存迷宫</translation>
    </message>
    <message>
        <source>Mazes (*.maze)</source>
        <translation>迷宫文件 (*.maze)</translation>
    </message>
    <message>
        <source>“{name}” is in another program&apos;s format. Save under another name.</source>
        <translation>“{name}”是其他程序的格式，请换一个名称保存。</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>“{name}”已存在，要替换吗？</translation>
    </message>
    <message>
        <source>Save the changes to this maze first?</source>
        <translation>要先保存对这个迷宫的修改吗？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Unsaved work from {when} was kept.</source>
        <translation>已为你保留 {when} 未保存的内容。</translation>
    </message>
    <message>
        <source>Unsaved changes to “{name}” from {when} were kept.</source>
        <translation>已保留 {when} 对“{name}”所做的未保存修改。</translation>
    </message>
    <message>
        <source>Paste a maze</source>
        <translation>粘贴迷宫</translation>
    </message>
    <message>
        <source>Choose a problem…</source>
        <translation>选择问题…</translation>
    </message>
    <message>
        <source>The file&apos;s solver, “{name}”, cannot be used here.</source>
        <translation>文件指定的算法“{name}”在这里无法使用。</translation>
    </message>
    <message>
        <source>Saved “{name}”</source>
        <translation>已保存“{name}”</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>At most {limit:,}</source>
        <translation>最多 {limit:,}</translation>
    </message>
</context>
<context>
    <name>GenerateDialog</name>
    <message>
        <source>Generate a maze</source>
        <translation>生成迷宫</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成算法</translation>
    </message>
    <message>
        <source>&amp;Generator</source>
        <translation>生成算法(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行数(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>换一个种子</translation>
    </message>
    <message>
        <source>The share of dead ends that are broken through</source>
        <translation>被打通的死路所占的比例</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>环路(&amp;L)</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>&amp;Start and goal</source>
        <translation>起点和终点(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Thin walls</source>
        <translation>细墙(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch it being made</source>
        <translation>观看生成过程(&amp;W)</translation>
    </message>
    <message>
        <source>{rows} × {cols} blocks, {down} × {across} cells.</source>
        <translation>{rows} × {cols} 块，{down} × {across} 格。</translation>
    </message>
    <message>
        <source>{rows} × {cols} blocks.</source>
        <translation>{rows} × {cols} 块。</translation>
    </message>
    <message>
        <source>The preview is a smaller sample.</source>
        <translation>预览是一个较小的样本。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Lesson</source>
        <translation>入门课</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Move the cell cursor</source>
        <translation>移动格子光标</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭入门课</translation>
    </message>
    <message>
        <source>On the maze</source>
        <translation>在迷宫上</translation>
    </message>
    <message>
        <source>Arrow keys; with Ctrl, ten cells</source>
        <translation>方向键；按住 Ctrl 一次十格</translation>
    </message>
    <message>
        <source>Use the tool at the cursor</source>
        <translation>在光标处使用工具</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>空格或回车</translation>
    </message>
    <message>
        <source>Drag the tool with the cursor</source>
        <translation>用光标拖动工具</translation>
    </message>
    <message>
        <source>Shift and arrow keys</source>
        <translation>Shift 加方向键</translation>
    </message>
    <message>
        <source>Erase at the cursor</source>
        <translation>擦除光标处</translation>
    </message>
    <message>
        <source>Delete or Backspace</source>
        <translation>Delete 或退格键</translation>
    </message>
    <message>
        <source>Walk, in play mode</source>
        <translation>走迷宫时移动</translation>
    </message>
    <message>
        <source>Arrow keys or WASD; QEZC for diagonals</source>
        <translation>方向键或 WASD；斜向用 QEZC</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Mouse wheel</source>
        <translation>鼠标滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>鼠标中键</translation>
    </message>
    <message>
        <source>Draw mazes, watch them solved step by step, and print them.</source>
        <translation>画迷宫，一步步看它被解开，再打印出来。</translation>
    </message>
    <message>
        <source>Built with Qt for Python (LGPL v3), NumPy, Pillow, Pygments and Material Design Icons.</source>
        <translation>基于 Qt for Python（LGPL v3）、NumPy、Pillow、Pygments 和 Material Design Icons 构建。</translation>
    </message>
    <message>
        <source>About mazegui</source>
        <translation>关于 mazegui</translation>
    </message>
</context>
<context>
    <name>HolderPane</name>
    <message>
        <source>Stack, top first</source>
        <translation>栈（栈顶在上）</translation>
    </message>
    <message>
        <source>Call stack, innermost first</source>
        <translation>调用栈（最内层在上）</translation>
    </message>
    <message>
        <source>Trail, latest first</source>
        <translation>足迹（最新在上）</translation>
    </message>
    <message>
        <source>Queue, front first</source>
        <translation>队列（队首在上）</translation>
    </message>
    <message>
        <source>Priority queue, best first</source>
        <translation>优先队列（最优在上）</translation>
    </message>
    <message>
        <source>Size: {size:,}</source>
        <translation>长度：{size:,}</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a cell</comment>
        <translation>通路</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>待访问</translation>
    </message>
    <message>
        <source>Known wall</source>
        <translation>已知的墙</translation>
    </message>
    <message>
        <source>Costly</source>
        <translation>高代价</translation>
    </message>
    <message>
        <source>Near to far</source>
        <translation>由近到远</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>Nearest to a goal</source>
        <translation>离终点最近</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong inside mazegui ({kind}). Your maze is still here; please save it.</source>
        <translation>mazegui 内部出错（{kind}）。你的迷宫还在，请保存。</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>Untitled maze</source>
        <translation>未命名迷宫</translation>
    </message>
</context>
<context>
    <name>MazeForm</name>
    <message>
        <source>&amp;Solution</source>
        <translation>解答路径(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Visited cells and dead ends</source>
        <translation>已访问的格子和死路(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Digits in the cells</source>
        <translation>格子中的数字(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Row and column numbers</source>
        <translation>行号和列号(&amp;R)</translation>
    </message>
</context>
<context>
    <name>MazePreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Overview map</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>NewDialog</name>
    <message>
        <source>New maze</source>
        <translation>新建迷宫</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行数(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>A &amp;wall all round</source>
        <translation>四周加外墙(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Thin walls, between cells</source>
        <translation>细墙（墙在格子之间）(&amp;T)</translation>
    </message>
    <message>
        <source>Needs an odd number of rows and of columns</source>
        <translation>行数和列数都必须是奇数</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
</context>
<context>
    <name>PathsPanel</name>
    <message>
        <source>Only the shortest</source>
        <translation>只看最短的</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Counting paths…</source>
        <translation>正在统计路径…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Find paths</source>
        <translation>查找路径</translation>
    </message>
    <message>
        <source>How many ways lead to a goal?</source>
        <translation>有多少条路通向终点？</translation>
    </message>
    <message>
        <source>A path never enters a cell twice. Click one to see it.</source>
        <translation>一条路径不会两次进入同一格。点击即可查看。</translation>
    </message>
    <message>
        <source>Stopped. Paths: at least {count}</source>
        <translation>已停止。路径至少有 {count} 条</translation>
    </message>
    <message>
        <source>Paths: at least {count}…</source>
        <translation>路径至少有 {count} 条…</translation>
    </message>
    <message>
        <source>Shortest paths: {count}</source>
        <translation>最短路径：{count} 条</translation>
    </message>
    <message>
        <source>Paths: {count}</source>
        <translation>路径：{count} 条</translation>
    </message>
    <message>
        <source>The first {listed:,} are listed. Click one to see it.</source>
        <translation>已列出前 {listed:,} 条，点击即可查看。</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Page setup…</source>
        <translation>页面设置…</translation>
    </message>
    <message>
        <source>The solver finds no path, so none is drawn.</source>
        <translation>算法没有找到路径，因此不画路径。</translation>
    </message>
</context>
<context>
    <name>ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题列表</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>How to read this maze</source>
        <translation>如何读取这个迷宫</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>S&amp;wap wall and open</source>
        <translation>互换墙与通路(&amp;W)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原始内容</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>&amp;Wall symbols</source>
        <translation>墙的符号(&amp;W)</translation>
    </message>
    <message>
        <source>O&amp;pen symbols</source>
        <translation>通路的符号(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Start symbols</source>
        <translation>起点的符号(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Goal symbols</source>
        <translation>终点的符号(&amp;G)</translation>
    </message>
    <message>
        <source>row, column</source>
        <translation>行, 列</translation>
    </message>
    <message>
        <source>Start &amp;cell</source>
        <translation>起点坐标(&amp;C)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>阈值(&amp;T)</translation>
    </message>
    <message>
        <source>Grid &amp;pitch</source>
        <translation>网格间距(&amp;P)</translation>
    </message>
    <message>
        <source>Crop: &amp;left</source>
        <translation>裁剪：左(&amp;L)</translation>
    </message>
    <message>
        <source>Crop: t&amp;op</source>
        <translation>裁剪：上(&amp;O)</translation>
    </message>
    <message>
        <source>Crop: &amp;right</source>
        <translation>裁剪：右(&amp;R)</translation>
    </message>
    <message>
        <source>Crop: &amp;bottom</source>
        <translation>裁剪：下(&amp;B)</translation>
    </message>
    <message>
        <source>Automatic ({value:g})</source>
        <translation>自动（{value:g}）</translation>
    </message>
    <message>
        <source>Choose a problem</source>
        <translation>选择问题</translation>
    </message>
    <message>
        <source>Start → goal, and the optimal cost</source>
        <translation>起点 → 终点，以及最优代价</translation>
    </message>
</context>
<context>
    <name>ReportPanel</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Shade unreachable areas</source>
        <translation>给无法到达的区域着色</translation>
    </message>
    <message>
        <source>Make the report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Studying the maze…</source>
        <translation>正在分析迷宫…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>The solution is unique</source>
        <translation>解唯一</translation>
    </message>
    <message>
        <source>Shortest path, in moves</source>
        <translation>最短路径步数</translation>
    </message>
    <message>
        <source>Shortest path, in cells</source>
        <translation>最短路径格数</translation>
    </message>
    <message>
        <source>Its cost</source>
        <translation>其代价</translation>
    </message>
    <message>
        <source>Open cells</source>
        <translation>通路格数</translation>
    </message>
    <message>
        <source>Dead ends (cells with one way out)</source>
        <translation>死胡同（只有一个出口的格子）</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>岔路口</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Unreachable areas</source>
        <translation>无法到达的区域</translation>
    </message>
    <message>
        <source>Unreachable cells</source>
        <translation>无法到达的格子</translation>
    </message>
</context>
<context>
    <name>Reshaping</name>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Erase the selection</source>
        <translation>擦除选区</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>添加外墙</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>These blocks are not a maze with walls between cells. Choose thin walls in New or Generate to start one.</source>
        <translation>这些方块不是“墙在格子之间”的迷宫。请在“新建”或“生成”中选择细墙。</translation>
    </message>
    <message>
        <source>Change the wall style</source>
        <translation>更改墙的样式</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行数(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Keep the drawing at</source>
        <translation>原图的位置</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>Solved while drawing</source>
        <translation>已边画边求解</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>尚未求解</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死路</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Drag through the run. The curve is the size of the stack or frontier.</source>
        <translation>拖动以浏览整个过程。曲线表示栈或待访问队列的长度。</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file.</source>
        <translation>剪贴板中没有文本、图片或文件。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Wrote “{name}”</source>
        <translation>已写入“{name}”</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Side panel</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
</context>
<context>
    <name>SolverPicker</name>
    <message>
        <source>Solver</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Direction order</source>
        <translation>方向顺序</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Jump to when it was marked 3</source>
        <translation>跳到它被标为 3 的时刻</translation>
    </message>
    <message>
        <source>Jump to when it was marked 2</source>
        <translation>跳到它被标为 2 的时刻</translation>
    </message>
    <message>
        <source>Jump to when it was marked</source>
        <translation>跳到它被标记的时刻</translation>
    </message>
    <message>
        <source>Pause here</source>
        <translation>在此暂停</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>停止（Esc）</translation>
    </message>
    <message>
        <source>open (0)</source>
        <translation>通路（0）</translation>
    </message>
    <message>
        <source>wall (1)</source>
        <translation>墙（1）</translation>
    </message>
    <message>
        <source>visited (2)</source>
        <translation>已访问（2）</translation>
    </message>
    <message>
        <source>dead end (3)</source>
        <translation>死路（3）</translation>
    </message>
    <message>
        <source>frontier</source>
        <translation>待访问</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>cost {cost}</source>
        <translation>代价 {cost}</translation>
    </message>
    <message>
        <source>distance {g}</source>
        <translation>距离 {g}</translation>
    </message>
    <message>
        <source>{pixels} px a block</source>
        <translation>每块 {pixels} 像素</translation>
    </message>
    <message>
        <source>{rows} × {cols} cells</source>
        <translation>{rows} × {cols} 格</translation>
    </message>
    <message>
        <source>Diagonal moves are on</source>
        <translation>已允许斜向移动</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>Moves: {moves:,}</source>
        <translation>步数：{moves:,}</translation>
    </message>
</context>
<context>
    <name>TablesPanel</name>
    <message>
        <source>All 24 orders</source>
        <translation>全部 24 种顺序</translation>
    </message>
    <message>
        <source>Every solver</source>
        <translation>所有算法</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>比较的内容</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较结果</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Fill in the table</source>
        <translation>填写表格</translation>
    </message>
    <message>
        <source>Click a row to run it. Shortest paths are in bold.</source>
        <translation>点击一行即可运行。最短路径以粗体显示。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>无路径</translation>
    </message>
    <message>
        <source>True shortest</source>
        <translation>真正的最短</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>By cell</source>
        <translation>按格子</translation>
    </message>
    <message>
        <source>By line</source>
        <translation>按代码行</translation>
    </message>
    <message>
        <source>By junction</source>
        <translation>按岔路口</translation>
    </message>
    <message>
        <source>How far one step goes</source>
        <translation>每一步走多远</translation>
    </message>
    <message>
        <source>Press Solve (F5) to watch, or F8 to take one step.</source>
        <translation>按“求解”（F5）观看，或按 F8 单步执行。</translation>
    </message>
    <message>
        <source>This run is long: it can go back only as far as step {step:,}.</source>
        <translation>过程太长，最多只能回退到第 {step:,} 步。</translation>
    </message>
    <message>
        <source>Distances and the order of visits are kept for up to {limit:,} cells.</source>
        <translation>距离和访问顺序只为不超过 {limit:,} 格的迷宫保留。</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>{steps}/s</source>
        <translation>{steps} 步/秒</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Press F11 to leave the presentation.</source>
        <translation>按 F11 退出演示。</translation>
    </message>
    <message>
        <source>Thin walls cannot show this edit, so the maze is now in blocks. Undo brings them back.</source>
        <translation>细墙无法表示这次修改，迷宫已改为方块样式。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept in the background, so save often. {cause}</source>
        <translation>无法在后台保留未保存的内容，请经常保存。{cause}</translation>
    </message>
</context>
<context>
    <name>_CompareBar</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>右侧</translation>
    </message>
</context>
<context>
    <name>_EditBar</name>
    <message>
        <source>Untitled maze</source>
        <translation>未命名迷宫</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Marks 0 1 2 3</source>
        <translation>标记 0 1 2 3</translation>
    </message>
    <message>
        <source>Order of visits</source>
        <translation>访问顺序</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不显示</translation>
    </message>
    <message>
        <source>Numbers in the cells</source>
        <translation>格子中的数字</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>更改标题</translation>
    </message>
</context>
<context>
    <name>_ModeBar</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>_PlayBar</name>
    <message>
        <source>Fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>走迷宫</translation>
    </message>
    <message>
        <source>You made it! Your moves: {moves}. Shortest: {shortest}.</source>
        <translation>走出来了！你用了 {moves} 步，最短为 {shortest} 步。</translation>
    </message>
    <message>
        <source>This maze has no path.</source>
        <translation>这个迷宫没有路径。</translation>
    </message>
    <message>
        <source>Moves: {moves}</source>
        <translation>步数：{moves}</translation>
    </message>
    <message>
        <source>Use the arrow keys or WASD, or trace with the mouse.</source>
        <translation>用方向键或 WASD 移动，也可以用鼠标描路。</translation>
    </message>
</context>
<context>
    <name>_PredictBar</name>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>运行结束。</translation>
    </message>
    <message>
        <source>Click the cell that the solver will enter next.</source>
        <translation>点击算法接下来要进入的格子。</translation>
    </message>
    <message>
        <source>Score: {right} / {asked}</source>
        <translation>得分：{right} / {asked}</translation>
    </message>
</context>
<context>
    <name>mazegui</name>
    <message>
        <source>Rows and columns are numbered from 0 or from 1.</source>
        <translation>行号和列号只能从 0 或从 1 开始。</translation>
    </message>
    <message>
        <source>The answer was read as numbering rows and columns from 1.</source>
        <translation>已按行号、列号从 1 开始来读取答案。</translation>
    </message>
    <message>
        <source>The answer was read backwards, as popped from a stack.</source>
        <translation>已按出栈的顺序倒着读取答案。</translation>
    </message>
    <message>
        <source>The answer was not understood. Give moves such as DDRR, cells such as (0, 0) (1, 0), a matrix of marks 0 to 3 as large as the maze, or “no path”.</source>
        <translation>无法理解这个答案。请给出移动（如 DDRR）、格子（如 (0, 0) (1, 0)）、与迷宫同样大小的 0 到 3 标记矩阵，或“no path”。</translation>
    </message>
    <message>
        <source>The path was traced through the cells marked 2.</source>
        <translation>路径是沿着标为 2 的格子追踪得到的。</translation>
    </message>
    <message>
        <source>The matrix and the maze disagree on whether {cell} is a wall.</source>
        <translation>矩阵与迷宫在 {cell} 是不是墙上不一致。</translation>
    </message>
    <message>
        <source>The answer gives no path, but there is one.</source>
        <translation>答案说没有路径，但其实有。</translation>
    </message>
    <message>
        <source>Right: no goal can be reached from the start.</source>
        <translation>正确：从起点到不了任何终点。</translation>
    </message>
    <message>
        <source>The path is legal. Moves: {moves}</source>
        <translation>路径合法，共 {moves} 步。</translation>
    </message>
    <message>
        <source>It is a shortest path.</source>
        <translation>它是一条最短路径。</translation>
    </message>
    <message>
        <source>There is a shorter path. Fewest moves: {least}</source>
        <translation>还有更短的路径，最少只要 {least} 步。</translation>
    </message>
    <message>
        <source>There is a cheaper path: this one costs {cost}, and the best {least}.</source>
        <translation>还有代价更低的路径：这一条是 {cost}，最低是 {least}。</translation>
    </message>
    <message>
        <source>It is what {solver} gives with the order {order}.</source>
        <translation>它与“{solver}”按顺序 {order} 得到的结果相同。</translation>
    </message>
    <message>
        <source>It departs at {cell} from what {solver} gives with the order {order}.</source>
        <translation>它从 {cell} 起与“{solver}”按顺序 {order} 得到的结果不同。</translation>
    </message>
    <message>
        <source>The path begins at {cell}, but the start is {start}.</source>
        <translation>路径从 {cell} 开始，但起点是 {start}。</translation>
    </message>
    <message>
        <source>The path ends at {cell}, which is not a goal.</source>
        <translation>路径在 {cell} 结束，但那里不是终点。</translation>
    </message>
    <message>
        <source>The triple at {cell} ends in {found}, but that move is number {right} in the order {order}.</source>
        <translation>{cell} 处三元组的第三个数是 {found}，但这一步在顺序 {order} 中是第 {right} 个方向。</translation>
    </message>
    <message>
        <source>Move {number} goes on to {cell}, but a path ends at the goal {last}.</source>
        <translation>第 {number} 步继续走到 {cell}，但路径应在终点 {last} 结束。</translation>
    </message>
    <message>
        <source>Move {number} goes from {last} to {cell}, which is not next to it.</source>
        <translation>第 {number} 步从 {last} 走到 {cell}，但两格不相邻。</translation>
    </message>
    <message>
        <source>Move {number}, from {last} to {cell}, is diagonal, and diagonals are off.</source>
        <translation>第 {number} 步从 {last} 斜着走到 {cell}，但不允许斜向移动。</translation>
    </message>
    <message>
        <source>Move {number} goes from {last} out of the maze.</source>
        <translation>第 {number} 步从 {last} 走出了迷宫。</translation>
    </message>
    <message>
        <source>Move {number} goes from {last} into the wall at {cell}.</source>
        <translation>第 {number} 步从 {last} 撞上了 {cell} 处的墙。</translation>
    </message>
    <message>
        <source>Move {number} returns to {cell}, but a path never repeats a cell.</source>
        <translation>第 {number} 步回到了 {cell}，但路径不能重复经过同一格。</translation>
    </message>
    <message>
        <source>Move {number}, from {last} to {cell}, cuts a corner that the rule forbids.</source>
        <translation>第 {number} 步从 {last} 到 {cell}，穿过了规则不允许的墙角。</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Java points</source>
        <translation>Java 的 Point</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Triples (i,j,d)</source>
        <translation>三元组 (i,j,d)</translation>
    </message>
    <message>
        <source>Trace of steps</source>
        <translation>逐步记录</translation>
    </message>
    <message>
        <source>Marks matrix</source>
        <translation>标记矩阵</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Gave up: it was walking in circles. A path may still exist.</source>
        <translation>已放弃：一直在兜圈子。路径仍可能存在。</translation>
    </message>
    <message>
        <source>No path: no goal can be reached from the start.</source>
        <translation>没有路径：从起点到不了任何终点。</translation>
    </message>
    <message>
        <source>Path found to {goal}.</source>
        <translation>已找到通往 {goal} 的路径。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>This solver ignores costs; the cost is that of its path.</source>
        <translation>此算法不考虑代价；显示的是它所得路径的代价。</translation>
    </message>
    <message>
        <source>The reachable cell nearest a goal is {cell}.</source>
        <translation>能到达的格子中，离终点最近的是 {cell}。</translation>
    </message>
    <message>
        <source>This solver has only pseudocode, so there is no program for it.</source>
        <translation>此算法只有伪代码，没有完整程序。</translation>
    </message>
    <message>
        <source>language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>“{word}” in the answer is not a move.</source>
        <translation>答案中的“{word}”不是一个移动。</translation>
    </message>
    <message>
        <source>Look {direction} from {cell}: {reason}.</source>
        <translation>从 {cell} 向{direction}看：{reason}。</translation>
    </message>
    <message>
        <source>{cell} is on top of the stack. Is it a goal?</source>
        <translation>栈顶是 {cell}。它是终点吗？</translation>
    </message>
    <message>
        <source>From {cell} try {direction}: call walk{facing}.</source>
        <translation>从 {cell} 向{direction}试探：调用 walk{facing}。</translation>
    </message>
    <message>
        <source>{reason}: return false at once.</source>
        <translation>{reason}：立即返回假。</translation>
    </message>
    <message>
        <source>The goal {cell} is marked 2: return true.</source>
        <translation>终点 {cell} 已标为 2：返回真。</translation>
    </message>
    <message>
        <source>Scan {direction} from {cell} for a jump point.</source>
        <translation>从 {cell} 向{direction}扫描，寻找跳点。</translation>
    </message>
    <message>
        <source>At {cell}, flood the known maze to plan a route.</source>
        <translation>在 {cell} 处对已知的迷宫做洪水填充，规划路线。</translation>
    </message>
    <message>
        <source>The two searches touch at {cell} and {facing}.</source>
        <translation>两边的搜索在 {cell} 和 {facing} 相遇。</translation>
    </message>
    <message>
        <source>Go {direction}: {cell} is free, so mark it 2 and push it.</source>
        <translation>向{direction}走：{cell} 可走，标为 2 并入栈。</translation>
    </message>
    <message>
        <source>Go {direction}: {cell} is free, so mark it 2 and walk on from there.</source>
        <translation>向{direction}走：{cell} 可走，标为 2 并从这里继续。</translation>
    </message>
    <message>
        <source>{cell} is free: it joins the back of the queue.</source>
        <translation>{cell} 可走：加入队尾。</translation>
    </message>
    <message>
        <source>{cell} is new: it joins the priority queue.</source>
        <translation>{cell} 是新格子：加入优先队列。</translation>
    </message>
    <message>
        <source>This way to {cell} is cheaper: it moves up the queue.</source>
        <translation>这样走到 {cell} 代价更低：它在队列中前移。</translation>
    </message>
    <message>
        <source>Walk {direction} to {cell} and mark it 2.</source>
        <translation>向{direction}走到 {cell}，标为 2。</translation>
    </message>
    <message>
        <source>Walk {direction} to {cell}, where it has been before.</source>
        <translation>向{direction}走到 {cell}，这里之前来过。</translation>
    </message>
    <message>
        <source>{cell} turns out to be a wall: remember it.</source>
        <translation>原来 {cell} 是墙：记下来。</translation>
    </message>
    <message>
        <source>{cell} has no free neighbour: mark it 3 and pop it.</source>
        <translation>{cell} 没有可走的邻格：标为 3 并出栈。</translation>
    </message>
    <message>
        <source>{cell} has no free neighbour: mark it 3 and return.</source>
        <translation>{cell} 没有可走的邻格：标为 3 并返回。</translation>
    </message>
    <message>
        <source>The call from {cell} gave true, so it returns true as well.</source>
        <translation>{cell} 发出的调用返回了真，所以它也返回真。</translation>
    </message>
    <message>
        <source>Take {cell} from the front of the queue and mark it 2.</source>
        <translation>从队首取出 {cell}，标为 2。</translation>
    </message>
    <message>
        <source>{cell} has the lowest priority value: take it and mark it 2.</source>
        <translation>{cell} 的优先值最小：取出并标为 2。</translation>
    </message>
    <message>
        <source>{cell} has no unmarked passage: mark it 3 and go back.</source>
        <translation>{cell} 没有未标记的通道：标为 3 并退回。</translation>
    </message>
    <message>
        <source>{cell} is a dead end: fill it with a 3.</source>
        <translation>{cell} 是死路：填上 3。</translation>
    </message>
    <message>
        <source>The goal {cell} is reached: the path is found.</source>
        <translation>到达终点 {cell}：找到路径。</translation>
    </message>
    <message>
        <source>Nothing is left to try: there is no path.</source>
        <translation>已经没有可试的格子：没有路径。</translation>
    </message>
    <message>
        <source>Back at {cell} and walking in circles: give up.</source>
        <translation>又回到 {cell}，一直在兜圈子：放弃。</translation>
    </message>
    <message>
        <source>Carve {cell} open.</source>
        <translation>打通 {cell}。</translation>
    </message>
    <message>
        <source>Build a wall at {cell}.</source>
        <translation>在 {cell} 砌墙。</translation>
    </message>
    <message>
        <source>Keep {cell} in mind.</source>
        <translation>先记下 {cell}。</translation>
    </message>
    <message>
        <source>{cell} is settled.</source>
        <translation>{cell} 已确定。</translation>
    </message>
    <message>
        <source>Mark the start {cell} 2 and push it.</source>
        <translation>把起点 {cell} 标为 2 并入栈。</translation>
    </message>
    <message>
        <source>Call walk{cell} on the start and mark it 2.</source>
        <translation>对起点调用 walk{cell}，标为 2。</translation>
    </message>
    <message>
        <source>Begin with {cell} in the queue.</source>
        <translation>先把 {cell} 放入队列。</translation>
    </message>
    <message>
        <source>Stand on the start {cell} and mark it 2.</source>
        <translation>站在起点 {cell}，标为 2。</translation>
    </message>
    <message>
        <source>{cell} is round a blocked corner</source>
        <translation>{cell} 被墙角挡住</translation>
    </message>
    <message>
        <source>{cell} is a wall</source>
        <translation>{cell} 是墙</translation>
    </message>
    <message>
        <source>{cell} is already visited</source>
        <translation>{cell} 已经访问过</translation>
    </message>
    <message>
        <source>{cell} is a known dead end</source>
        <translation>{cell} 是已知的死路</translation>
    </message>
    <message>
        <source>{cell} is already waiting</source>
        <translation>{cell} 已在队列中</translation>
    </message>
    <message>
        <source>{cell} is outside the maze</source>
        <translation>{cell} 在迷宫之外</translation>
    </message>
    <message>
        <source>It is at a dead end, so it backs up to {origin}.</source>
        <translation>走进了死路，于是退回 {origin}。</translation>
    </message>
    <message>
        <source>In the order {order}, the first free way is {direction}, to {cell}.</source>
        <translation>按 {order} 的顺序，第一个可走的方向是{direction}，到 {cell}。</translation>
    </message>
    <message>
        <source>The limit must be a whole number, 0 or more, not {limit}.</source>
        <translation>上限必须是不小于 0 的整数，不能是 {limit}。</translation>
    </message>
    <message>
        <source>there is no path</source>
        <translation>没有路径</translation>
    </message>
    <message>
        <source>if it is a goal: trace the path back</source>
        <translation>如果它是终点：回溯得到路径</translation>
    </message>
    <message>
        <source>until you stand on a goal:</source>
        <translation>重复，直到站在终点上：</translation>
    </message>
    <message>
        <source>stand on the start</source>
        <translation>站到起点</translation>
    </message>
    <message>
        <source>the path is the walk without its loops</source>
        <translation>去掉所走路线中的环，就是路径</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>当队列不为空时：</translation>
    </message>
    <message>
        <source>take its first cell and mark it 2</source>
        <translation>取出队首的格子，标为 2</translation>
    </message>
    <message>
        <source>for each neighbour, in order:</source>
        <translation>按顺序对每个邻格：</translation>
    </message>
    <message>
        <source>put the start in the queue</source>
        <translation>把起点放入队列</translation>
    </message>
    <message>
        <source>if the walk repeats itself: give up</source>
        <translation>如果走法开始重复：放弃</translation>
    </message>
    <message>
        <source>if it is walled in: there is no path</source>
        <translation>如果四面都是墙：没有路径</translation>
    </message>
    <message>
        <source>step forward and mark the cell 2</source>
        <translation>向前走一步，把该格标为 2</translation>
    </message>
    <message>
        <source>if it is free and new: queue it</source>
        <translation>如果它可走且未见过：入队</translation>
    </message>
    <message>
        <source>if this way to it is cheaper: queue it again</source>
        <translation>如果这样走代价更低：再次入队</translation>
    </message>
    <message>
        <source>take the cell of least cost + estimate; mark it 2</source>
        <translation>取出“代价 + 估计”最小的格子，标为 2</translation>
    </message>
    <message>
        <source>put the start and the goals in the queue</source>
        <translation>把起点和终点都放入队列</translation>
    </message>
    <message>
        <source>if the other side has reached it:</source>
        <translation>如果另一边已经到过它：</translation>
    </message>
    <message>
        <source>join the two halves into the path</source>
        <translation>把两半连成路径</translation>
    </message>
    <message>
        <source>take the cell of least cost; mark it 2</source>
        <translation>取出代价最小的格子，标为 2</translation>
    </message>
    <message>
        <source>take the cell nearest a goal; mark it 2</source>
        <translation>取出离终点最近的格子，标为 2</translation>
    </message>
    <message>
        <source>for each direction worth trying:</source>
        <translation>对每个值得尝试的方向：</translation>
    </message>
    <message>
        <source>scan ahead for a goal or a forced turn</source>
        <translation>向前扫描，寻找终点或必须转弯处</translation>
    </message>
    <message>
        <source>if that cell is new: queue it</source>
        <translation>如果那个格子未见过：入队</translation>
    </message>
    <message>
        <source>once a wall has been met: turn left</source>
        <translation>碰到过墙之后：左转</translation>
    </message>
    <message>
        <source>while a wall is ahead: turn right</source>
        <translation>当前方是墙时：右转</translation>
    </message>
    <message>
        <source>once a wall has been met: turn right</source>
        <translation>碰到过墙之后：右转</translation>
    </message>
    <message>
        <source>while a wall is ahead: turn left</source>
        <translation>当前方是墙时：左转</translation>
    </message>
    <message>
        <source>if turns &gt; 0: turn left, turns - 1</source>
        <translation>如果转向数 &gt; 0：左转，转向数 - 1</translation>
    </message>
    <message>
        <source>while a wall is ahead: turn right, turns + 1</source>
        <translation>当前方是墙时：右转，转向数 + 1</translation>
    </message>
    <message>
        <source>look for an unmarked neighbour, in order</source>
        <translation>按顺序寻找未标记的邻格</translation>
    </message>
    <message>
        <source>if there is one: go there and mark it 2</source>
        <translation>如果有：走过去，标为 2</translation>
    </message>
    <message>
        <source>otherwise:</source>
        <translation>否则：</translation>
    </message>
    <message>
        <source>mark this cell 3</source>
        <translation>把当前格标为 3</translation>
    </message>
    <message>
        <source>if it is the start: there is no path</source>
        <translation>如果它是起点：没有路径</translation>
    </message>
    <message>
        <source>go back the way you first came</source>
        <translation>沿最初来的路退回</translation>
    </message>
    <message>
        <source>while a cell other than an end has one way out:</source>
        <translation>当有格子（起点、终点除外）只剩一个出口时：</translation>
    </message>
    <message>
        <source>fill it: mark it 3</source>
        <translation>填掉它：标为 3</translation>
    </message>
    <message>
        <source>remember the walls beside you</source>
        <translation>记住身边的墙</translation>
    </message>
    <message>
        <source>if you have no route, or a wall blocks it:</source>
        <translation>如果还没有路线，或路线被墙挡住：</translation>
    </message>
    <message>
        <source>flood for one, taking unseen cells as open</source>
        <translation>把未见过的格子当作通路，洪水填充找路线</translation>
    </message>
    <message>
        <source>if no goal is reached: there is no path</source>
        <translation>如果到不了终点：没有路径</translation>
    </message>
    <message>
        <source>step along the route and mark the cell 2</source>
        <translation>沿路线走一步，把该格标为 2</translation>
    </message>
    <message>
        <source>The maze and the answer cannot both come from standard input.</source>
        <translation>迷宫和答案不能都来自标准输入。</translation>
    </message>
    <message>
        <source>Seed: {seed}</source>
        <translation>种子：{seed}</translation>
    </message>
    <message>
        <source>--count makes a booklet, so OUT must be a .pdf file.</source>
        <translation>--count 用于制作迷宫册，所以 OUT 必须是 .pdf 文件。</translation>
    </message>
    <message>
        <source>This format is not a picture: the drawing options are not used.</source>
        <translation>此格式不是图片，绘图选项不起作用。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>up-right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>down-right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>down-left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>up-left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>diagonal rule</source>
        <translation>斜向规则</translation>
    </message>
    <message>
        <source>“{order}” is not a direction order. Use each of D, R, U and L once, or all eight compass names with commas.</source>
        <translation>“{order}”不是方向顺序。请把 D、R、U、L 各用一次，或用逗号列出全部八个方位名。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Thin walls need an odd size, a wall at every post and an opening at every cell.</source>
        <translation>细墙要求尺寸为奇数、每个墙柱都是墙、每个格子都是通路。</translation>
    </message>
    <message>
        <source>A Maze is needed here, not {kind}. Make one with mazegui.Maze or load.</source>
        <translation>这里需要 Maze，而不是 {kind}。请用 mazegui.Maze 或 load 创建。</translation>
    </message>
    <message>
        <source>A maze needs at least one row and one column.</source>
        <translation>迷宫至少要有一行一列。</translation>
    </message>
    <message>
        <source>{rows} x {cols} is too large: the limit is {limit:,} cells a side.</source>
        <translation>{rows} × {cols} 太大：每边最多 {limit:,} 格。</translation>
    </message>
    <message>
        <source>Every cell is a wall, so there is no place for a start.</source>
        <translation>所有格子都是墙，没有地方放起点。</translation>
    </message>
    <message>
        <source>The rows of the grid differ in length.</source>
        <translation>网格各行的长度不同。</translation>
    </message>
    <message>
        <source>A grid must be rows and columns of numbers or truth values.</source>
        <translation>网格必须由数字或真假值按行列组成。</translation>
    </message>
    <message>
        <source>The grid has a missing value (NaN).</source>
        <translation>网格中有缺失值（NaN）。</translation>
    </message>
    <message>
        <source>The {role} must be a pair (row, column) of whole numbers, not {value}.</source>
        <translation>{role}必须是一对整数（行, 列），不能是 {value}。</translation>
    </message>
    <message>
        <source>The {role} {cell} is outside the {rows} x {cols} maze.</source>
        <translation>{role} {cell} 在 {rows} × {cols} 的迷宫之外。</translation>
    </message>
    <message>
        <source>The {role} {cell} is inside a wall.</source>
        <translation>{role} {cell} 在墙里。</translation>
    </message>
    <message>
        <source>A maze needs at least one goal.</source>
        <translation>迷宫至少要有一个终点。</translation>
    </message>
    <message>
        <source>The costs and the walls differ in size.</source>
        <translation>代价网格与墙网格的大小不同。</translation>
    </message>
    <message>
        <source>The cost of {cell} is {cost}; costs are whole numbers from 1 to 9.</source>
        <translation>{cell} 的代价是 {cost}；代价必须是 1 到 9 的整数。</translation>
    </message>
    <message>
        <source>There is no {what} called “{name}”. Choose from: {names}.</source>
        <translation>没有名为“{name}”的{what}。可选：{names}。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>PDF 页面</translation>
    </message>
    <message>
        <source>GIF animation of the run</source>
        <translation>求解过程的 GIF 动画</translation>
    </message>
    <message>
        <source>format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The name “{path}” does not say which format to write. End it in one of: {known}</source>
        <translation>从名称“{path}”看不出要写哪种格式。请使用以下扩展名之一：{known}</translation>
    </message>
    <message>
        <source>option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Maze {number}</source>
        <translation>迷宫 {number}</translation>
    </message>
    <message>
        <source>{title} {number}</source>
        <translation>{title} {number}</translation>
    </message>
    <message>
        <source>Answer: {maze}</source>
        <translation>答案：{maze}</translation>
    </message>
    <message>
        <source>number of mazes</source>
        <translation>迷宫数量</translation>
    </message>
    <message>
        <source>number to a page</source>
        <translation>每页数量</translation>
    </message>
    <message>
        <source>The booklet is too large: the limit is {limit:,} blocks in all.</source>
        <translation>迷宫册太大：总共最多 {limit:,} 块。</translation>
    </message>
    <message>
        <source>Digits need a scale of at least {least} pixels a block.</source>
        <translation>显示数字需要每块至少 {least} 像素。</translation>
    </message>
    <message>
        <source>{rows} x {cols} is too large: this format takes {limit:,} blocks, or {digits:,} with digits.</source>
        <translation>{rows} × {cols} 太大：此格式最多 {limit:,} 块，带数字时最多 {digits:,} 块。</translation>
    </message>
    <message>
        <source>wall thickness</source>
        <translation>墙的厚度</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>length in seconds</source>
        <translation>时长（秒）</translation>
    </message>
    <message>
        <source>paper size</source>
        <translation>纸张大小</translation>
    </message>
    <message>
        <source>The {what} must be from {least} to {most:,}, not {value}.</source>
        <translation>{what}必须在 {least} 到 {most:,} 之间，不能是 {value}。</translation>
    </message>
    <message>
        <source>{generator} · {rows} × {cols} · Seed {seed}</source>
        <translation>{generator} · {rows} × {cols} · 种子 {seed}</translation>
    </message>
    <message>
        <source>The printer did not accept the page.</source>
        <translation>打印机没有接受这一页。</translation>
    </message>
    <message>
        <source>The picture would be {width:,} x {height:,} pixels: the limit is {limit:,} in all.</source>
        <translation>图片将有 {width:,} × {height:,} 像素：总共最多 {limit:,} 像素。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Cannot write “{path}”: {reason}.</source>
        <translation>无法写入“{path}”：{reason}。</translation>
    </message>
    <message>
        <source>The file lists {found} of the {expected} cells, so it seems to be truncated.</source>
        <translation>文件只列出了 {expected} 个格子中的 {found} 个，似乎不完整。</translation>
    </message>
    <message>
        <source>The cells on the two sides of {cell} disagree about the wall there.</source>
        <translation>{cell} 两侧的格子对那里是否有墙说法不一。</translation>
    </message>
    <message>
        <source>The bottom or right wall is missing, so the file seems to be truncated.</source>
        <translation>缺少下边或右边的墙，文件似乎不完整。</translation>
    </message>
    <message>
        <source>Unmarked ends follow the micromouse rule: from bottom left to the centre.</source>
        <translation>未标出的起点和终点按电脑鼠规则处理：从左下角到中心。</translation>
    </message>
    <message>
        <source>Line {line}: this is a table, not a maze.</source>
        <translation>第 {line} 行：这是表格，不是迷宫。</translation>
    </message>
    <message>
        <source>The drawing from line {line} on is truncated, or its posts are not evenly spaced. To read each character as a cell, name the walls with --wall (wall=).</source>
        <translation>从第 {line} 行开始的图形不完整，或墙柱间距不均匀。若要把每个字符当作一格，请用 --wall（wall=）指明墙的符号。</translation>
    </message>
    <message>
        <source>mazegui maze</source>
        <translation>mazegui 迷宫</translation>
    </message>
    <message>
        <source>Digit matrix</source>
        <translation>数字矩阵</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>逗号分隔值</translation>
    </message>
    <message>
        <source>Character grid</source>
        <translation>字符网格</translation>
    </message>
    <message>
        <source>Line art</source>
        <translation>字符线条图</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI 地图</translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation>电脑鼠文本</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>电脑鼠二进制</translation>
    </message>
    <message>
        <source>mms wall list</source>
        <translation>mms 墙列表</translation>
    </message>
    <message>
        <source>Array in source code</source>
        <translation>源代码中的数组</translation>
    </message>
    <message>
        <source>Printed blocks</source>
        <translation>方块字符图</translation>
    </message>
    <message>
        <source>Letter grid</source>
        <translation>字母网格</translation>
    </message>
    <message>
        <source>Pacman layout</source>
        <translation>吃豆人布局</translation>
    </message>
    <message>
        <source>Stanford CS106B maze</source>
        <translation>斯坦福 CS106B 迷宫</translation>
    </message>
    <message>
        <source>Runestone maze</source>
        <translation>Runestone 迷宫</translation>
    </message>
    <message>
        <source>Moving AI scenario</source>
        <translation>Moving AI 场景</translation>
    </message>
    <message>
        <source>A hex digit of walls for each cell</source>
        <translation>每格一个十六进制数表示墙</translation>
    </message>
    <message>
        <source>pyamaze CSV</source>
        <translation>pyamaze CSV</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>mazegui&apos;s own format</source>
        <translation>mazegui 自己的格式</translation>
    </message>
    <message>
        <source>The file itself says what is wall, so that choice was not used.</source>
        <translation>文件本身已指明哪些是墙，因此没有采用该选项。</translation>
    </message>
    <message>
        <source>This .maze file has version {found}, from a newer mazegui. This one reads up to {known}.</source>
        <translation>这个 .maze 文件的版本是 {found}，来自更新的 mazegui。本程序最高支持 {known}。</translation>
    </message>
    <message>
        <source>This .maze file is truncated: its last line should be “end”.</source>
        <translation>这个 .maze 文件不完整：最后一行应为“end”。</translation>
    </message>
    <message>
        <source>The first line of a .maze file must end in a version number.</source>
        <translation>.maze 文件的第一行必须以版本号结尾。</translation>
    </message>
    <message>
        <source>Line {line}: “{name}” stands twice.</source>
        <translation>第 {line} 行：“{name}”出现了两次。</translation>
    </message>
    <message>
        <source>This .maze file has no “{name}:” line.</source>
        <translation>这个 .maze 文件缺少“{name}:”行。</translation>
    </message>
    <message>
        <source>Picture that carries its maze</source>
        <translation>内嵌迷宫数据的图片</translation>
    </message>
    <message>
        <source>The picture is too large: the limit is {limit:,} pixels a side.</source>
        <translation>图片太大：每边最多 {limit:,} 像素。</translation>
    </message>
    <message>
        <source>The {kind} picture is truncated or damaged.</source>
        <translation>这张 {kind} 图片不完整或已损坏。</translation>
    </message>
    <message>
        <source>No even grid of walls was found in the picture. Say where the maze is with --crop (crop=), how many pixels apart its walls are with --pitch (pitch=), or what is dark with --threshold (threshold=).</source>
        <translation>图片中没有找到均匀的墙网格。请用 --crop（crop=）指明迷宫的位置，用 --pitch（pitch=）指明墙相隔多少像素，或用 --threshold（threshold=）指明什么算深色。</translation>
    </message>
    <message>
        <source>Coloured spots are read as the start and the goal.</source>
        <translation>彩色标记被读作起点和终点。</translation>
    </message>
    <message>
        <source>The maze is read from x {left} to {right}, y {top} to {bottom}.</source>
        <translation>迷宫的读取范围：x 从 {left} 到 {right}，y 从 {top} 到 {bottom}。</translation>
    </message>
    <message>
        <source>Several pixels are read as one cell. If each pixel is a cell, give --pitch 1 (pitch=1).</source>
        <translation>多个像素被读作一格。如果每个像素就是一格，请指定 --pitch 1（pitch=1）。</translation>
    </message>
    <message>
        <source>Each pixel is read as a cell. If the cells are larger, give their size with --pitch (pitch=).</source>
        <translation>每个像素被读作一格。如果格子更大，请用 --pitch（pitch=）指定其大小。</translation>
    </message>
    <message>
        <source>The light parts are read as walls.</source>
        <translation>浅色部分被当作墙。</translation>
    </message>
    <message>
        <source>A picture has no symbols, so that choice was not used.</source>
        <translation>图片没有符号，因此没有采用该选项。</translation>
    </message>
    <message>
        <source>The picture was edited after its export, so its pixels are read.</source>
        <translation>图片在导出后被修改过，因此按像素读取。</translation>
    </message>
    <message>
        <source>Compare the maze with the picture. Places that were unclear: {count}.</source>
        <translation>请对照图片核对迷宫。有 {count} 处看不清。</translation>
    </message>
    <message>
        <source>Parts of the picture do not fit its likeliest grid. To read it all the same, give {pitch:.4g} as --pitch (pitch=).</source>
        <translation>图片的某些部分与最可能的网格不符。如仍要读取，请将 --pitch（pitch=）设为 {pitch:.4g}。</translation>
    </message>
    <message>
        <source>Some blocks are paler than the other walls. Say what is dark with --threshold (threshold=).</source>
        <translation>有些方块比其他墙的颜色浅。请用 --threshold（threshold=）指定多暗才算墙。</translation>
    </message>
    <message>
        <source>The crop must lie within the picture, which is {width} x {height} pixels.</source>
        <translation>裁剪范围必须在图片之内，图片为 {width} × {height} 像素。</translation>
    </message>
    <message>
        <source>The threshold must be from 1 to 255.</source>
        <translation>阈值必须在 1 到 255 之间。</translation>
    </message>
    <message>
        <source>The pitch must be from 1 pixel to the size of the picture.</source>
        <translation>间距必须在 1 像素到图片大小之间。</translation>
    </message>
    <message>
        <source>Picture with one pixel a cell</source>
        <translation>每格一个像素的图片</translation>
    </message>
    <message>
        <source>Picture on a grid of {pitch:.4g} pixels</source>
        <translation>网格间距为 {pitch:.4g} 像素的图片</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is neither text nor a known kind of picture.</source>
        <translation>文件既不是文本，也不是已知类型的图片。</translation>
    </message>
    <message>
        <source>No maze was found: the text holds no grid and no drawing.</source>
        <translation>没有找到迷宫：文本中既没有网格，也没有图形。</translation>
    </message>
    <message>
        <source>A scenario needs its map, “{name}”, in its folder.</source>
        <translation>场景文件需要它的地图“{name}”放在同一文件夹中。</translation>
    </message>
    <message>
        <source>Cannot read “{path}”: {reason}.</source>
        <translation>无法读取“{path}”：{reason}。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>文件太大：最大 {limit} MB。</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file.</source>
        <translation>内存不足，无法读取此文件。</translation>
    </message>
    <message>
        <source>No start in the file: using {cell}.</source>
        <translation>文件中没有起点：使用 {cell}。</translation>
    </message>
    <message>
        <source>No goal in the file: using {cell}.</source>
        <translation>文件中没有终点：使用 {cell}。</translation>
    </message>
    <message>
        <source>Both {one} and {other} are marked as the start. Choose with --start (start=).</source>
        <translation>{one} 和 {other} 都被标为起点。请用 --start（start=）选择。</translation>
    </message>
    <message>
        <source>There is no problem {chosen}: they are numbered from 0 to {last}.</source>
        <translation>没有第 {chosen} 号问题：编号从 0 到 {last}。</translation>
    </message>
    <message>
        <source>The scenario is for a map of {rows} x {cols}, which “{name}” is not.</source>
        <translation>场景针对的是 {rows} × {cols} 的地图，而“{name}”不是。</translation>
    </message>
    <message>
        <source>Moving AI scenario on “{name}”, problem {chosen}, optimal cost {optimal:g}</source>
        <translation>“{name}”上的 Moving AI 场景，第 {chosen} 号问题，最优代价 {optimal:g}</translation>
    </message>
    <message>
        <source>{format}, with “{wall}” as wall</source>
        <translation>{format}，“{wall}”为墙</translation>
    </message>
    <message>
        <source>“{marks}” is read as a mark on an open cell.</source>
        <translation>“{marks}”被当作通路上的标记。</translation>
    </message>
    <message>
        <source>Each of “{symbols}” is read as a goal.</source>
        <translation>“{symbols}”中的每个符号都被当作终点。</translation>
    </message>
    <message>
        <source>Line {line}, column {column} is blank. Fill it in, or name the walls with --wall (wall=).</source>
        <translation>第 {line} 行第 {column} 列为空。请填上，或用 --wall（wall=）指明哪些是墙。</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: “{symbol}” is not understood among the symbols “{alphabet}”. Say which are walls with --wall (wall=).</source>
        <translation>第 {line} 行第 {column} 列：在符号“{alphabet}”中无法理解“{symbol}”。请用 --wall（wall=）指明哪些是墙。</translation>
    </message>
    <message>
        <source>It is not clear which of “{alphabet}” are walls. Say so with --wall (wall=).</source>
        <translation>无法确定“{alphabet}”中哪些是墙。请用 --wall（wall=）指明。</translation>
    </message>
    <message>
        <source>A Moving AI map needs the lines “height”, “width” and “map”, then its rows.</source>
        <translation>Moving AI 地图需要“height”“width”和“map”三行，然后是各行内容。</translation>
    </message>
    <message>
        <source>Only the size is taken from the header.</source>
        <translation>只从文件头读取了尺寸。</translation>
    </message>
    <message>
        <source>The header&apos;s cells are read as row and column, not as x and y.</source>
        <translation>文件头中的格子按行、列读取，而不是按 x、y。</translation>
    </message>
    <message>
        <source>The header&apos;s cells are read as counting from 1.</source>
        <translation>文件头中的格子按从 1 开始编号读取。</translation>
    </message>
    <message>
        <source>The start and goal in the text are read as row and column, from {base}.</source>
        <translation>文本中的起点和终点按行、列读取，从 {base} 开始计数。</translation>
    </message>
    <message>
        <source>The start and goal in the text are read as x and y, from {base}.</source>
        <translation>文本中的起点和终点按 x、y 读取，从 {base} 开始计数。</translation>
    </message>
    <message>
        <source>Line {line}: brackets are nested more than {limit} deep.</source>
        <translation>第 {line} 行：括号嵌套超过 {limit} 层。</translation>
    </message>
    <message>
        <source>Line {line}: the array is not closed after this row.</source>
        <translation>第 {line} 行：数组在这一行之后没有闭合。</translation>
    </message>
    <message>
        <source>Line {line}: the array is declared with {expected} cells but has {found}.</source>
        <translation>第 {line} 行：数组声明有 {expected} 格，实际有 {found} 格。</translation>
    </message>
    <message>
        <source>Lines {first} to {last} are read as the maze.</source>
        <translation>第 {first} 到 {last} 行被当作迷宫。</translation>
    </message>
    <message>
        <source>Spaces before every row are read as an indent.</source>
        <translation>每行开头的空格被当作缩进。</translation>
    </message>
    <message>
        <source>Each cell is read as two characters wide.</source>
        <translation>每个格子按两个字符宽读取。</translation>
    </message>
    <message>
        <source>Blank lines within the grid are left out.</source>
        <translation>已略去网格中的空行。</translation>
    </message>
    <message>
        <source>Short rows are filled up with open cells.</source>
        <translation>较短的行已用通路补齐。</translation>
    </message>
    <message>
        <source>The file has more than {limit:,} lines.</source>
        <translation>文件超过 {limit:,} 行。</translation>
    </message>
    <message>
        <source>Line {line} is too long: the limit is {limit:,} cells a side.</source>
        <translation>第 {line} 行太长：每边最多 {limit:,} 格。</translation>
    </message>
    <message>
        <source>The grid has more than {limit:,} rows.</source>
        <translation>网格超过 {limit:,} 行。</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: “{text}” is not understood.</source>
        <translation>第 {line} 行第 {column} 列：无法理解“{text}”。</translation>
    </message>
    <message>
        <source>Line {line}: the row has a length of {found}, but {expected} is expected.</source>
        <translation>第 {line} 行：长度为 {found}，但应为 {expected}。</translation>
    </message>
    <message>
        <source>Line {line} gives the number of rows as {expected}, but the grid has {found}.</source>
        <translation>第 {line} 行给出的行数是 {expected}，但网格有 {found} 行。</translation>
    </message>
    <message>
        <source>There is one grid at line {first} and another at line {second}. Keep only one.</source>
        <translation>第 {first} 行和第 {second} 行各有一个网格，请只保留一个。</translation>
    </message>
    <message>
        <source>“{format}” holds only walls between cells: an odd size, a wall at every post, an opening at every cell.</source>
        <translation>“{format}”只能保存格子之间的墙：尺寸为奇数、每个墙柱都是墙、每个格子都是通路。</translation>
    </message>
    <message>
        <source>“{format}” cannot hold {rows} x {cols} cells. Its sizes are: {sizes}.</source>
        <translation>“{format}”无法保存 {rows} × {cols} 格。支持的尺寸：{sizes}。</translation>
    </message>
    <message>
        <source>This format does not keep the start and goals.</source>
        <translation>此格式不保存起点和终点。</translation>
    </message>
    <message>
        <source>This format does not keep the costs.</source>
        <translation>此格式不保存代价。</translation>
    </message>
    <message>
        <source>This format does not keep the title.</source>
        <translation>此格式不保存标题。</translation>
    </message>
    <message>
        <source>This format does not keep the diagonal rule.</source>
        <translation>此格式不保存斜向规则。</translation>
    </message>
    <message>
        <source>generator</source>
        <translation>生成算法</translation>
    </message>
    <message>
        <source>place for the ends</source>
        <translation>起点和终点的位置</translation>
    </message>
    <message>
        <source>Rows and columns must be whole numbers from {least} up, not {rows} x {cols}.</source>
        <translation>行数和列数必须是不小于 {least} 的整数，不能是 {rows} × {cols}。</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 up, not {seed}.</source>
        <translation>种子必须是不小于 0 的整数，不能是 {seed}。</translation>
    </message>
    <message>
        <source>The share of loops must be a percentage from 0 to 100, not {loops}.</source>
        <translation>环路比例必须是 0 到 100 的百分数，不能是 {loops}。</translation>
    </message>
    <message>
        <source>Recursive backtracker</source>
        <translation>递归回溯</translation>
    </message>
    <message>
        <source>Carves on at random and backs up when stuck. Long, winding corridors with few dead ends.</source>
        <translation>随机向前打通，走不动就后退。走廊又长又弯，死路较少。</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim 算法</translation>
    </message>
    <message>
        <source>Adds a random room from the edge of the maze. Many short dead ends around one centre.</source>
        <translation>从迷宫边缘随机加入一个房间。围绕一个中心有许多短死路。</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal 算法</translation>
    </message>
    <message>
        <source>Opens walls in a random order unless that would close a loop. Many short dead ends.</source>
        <translation>按随机顺序拆墙，只要不形成环路。短死路很多。</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson 算法</translation>
    </message>
    <message>
        <source>Adds random walks with their loops erased. Every possible maze is equally likely.</source>
        <translation>不断加入去掉环的随机游走。每种可能的迷宫出现的概率相同。</translation>
    </message>
    <message>
        <source>Aldous–Broder</source>
        <translation>Aldous–Broder 算法</translation>
    </message>
    <message>
        <source>Wanders until it has been everywhere. Every possible maze is equally likely, but it is slow.</source>
        <translation>随机游走直到走遍各处。每种可能的迷宫概率相同，但速度较慢。</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller 算法</translation>
    </message>
    <message>
        <source>Finishes one row at a time, remembering only which of its rooms are connected.</source>
        <translation>一次完成一行，只记住这一行中哪些房间相连。</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>猎杀算法</translation>
    </message>
    <message>
        <source>Carves on until stuck, then starts again at the first untouched room. Long corridors.</source>
        <translation>一直打通到走不动，再从第一个未到过的房间重新开始。走廊较长。</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>生长树</translation>
    </message>
    <message>
        <source>Mostly carves on from the newest room, sometimes from a random one. Corridors of medium length.</source>
        <translation>多数时候从最新的房间继续，偶尔随机选一个。走廊长度适中。</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>递归分割</translation>
    </message>
    <message>
        <source>Splits each chamber with a wall that has one door. Long, straight walls.</source>
        <translation>用带一扇门的墙分割每个区域。墙又长又直。</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>响尾蛇算法</translation>
    </message>
    <message>
        <source>Carves runs along each row, with one way up from each run. The top row is one corridor.</source>
        <translation>沿每行打通若干段，每段向上开一个口。最上面一行是一整条走廊。</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>二叉树</translation>
    </message>
    <message>
        <source>Opens every room upwards or to the left. A strong diagonal grain.</source>
        <translation>每个房间向上或向左打通。有明显的斜向纹理。</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>随机障碍</translation>
    </message>
    <message>
        <source>Scatters blocks over open ground, and keeps the goal reachable. Good for comparing solvers.</source>
        <translation>在空地上撒下方块，并保证终点可达。适合比较各种算法。</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Smooths random rock into caverns, and digs tunnels where the goal is cut off.</source>
        <translation>把随机的岩石平滑成洞穴，终点被隔断时挖出隧道。</translation>
    </message>
    <message>
        <source>Opposite corners</source>
        <translation>两个对角</translation>
    </message>
    <message>
        <source>Gaps in the outer wall</source>
        <translation>外墙上的缺口</translation>
    </message>
    <message>
        <source>Goal in the centre</source>
        <translation>终点在中心</translation>
    </message>
    <message>
        <source>Furthest apart</source>
        <translation>相距最远</translation>
    </message>
    <message>
        <source>{solver} moves only up, down, left and right, so diagonals must be off.</source>
        <translation>“{solver}”只能上下左右移动，必须关闭斜向移动。</translation>
    </message>
    <message>
        <source>Stack search</source>
        <translation>栈搜索</translation>
    </message>
    <message>
        <source>Depth first, with an explicit stack. Its path may not be the shortest.</source>
        <translation>深度优先，使用显式的栈。路径不一定最短。</translation>
    </message>
    <message>
        <source>Recursive backtracking</source>
        <translation>递归回溯</translation>
    </message>
    <message>
        <source>Depth first, by recursion. Its path may not be the shortest.</source>
        <translation>深度优先，使用递归。路径不一定最短。</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>广度优先搜索</translation>
    </message>
    <message>
        <source>Spreads out evenly, with a queue. Finds the shortest path in moves.</source>
        <translation>用队列均匀地向外扩展。能找到步数最少的路径。</translation>
    </message>
    <message>
        <source>Bidirectional search</source>
        <translation>双向搜索</translation>
    </message>
    <message>
        <source>Spreads from both ends until they meet. Finds the shortest path in moves.</source>
        <translation>从两端同时扩展，直到相遇。能找到步数最少的路径。</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s algorithm</source>
        <translation>Dijkstra 算法</translation>
    </message>
    <message>
        <source>Takes the cheapest cell next. Finds a shortest path, costs included.</source>
        <translation>每次取代价最小的格子。能找到最短路径，计入代价。</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A* 搜索</translation>
    </message>
    <message>
        <source>Dijkstra, steered towards the goal. Finds a shortest path, costs included.</source>
        <translation>朝终点引导的 Dijkstra 算法。能找到最短路径，计入代价。</translation>
    </message>
    <message>
        <source>Greedy best-first search</source>
        <translation>贪心最佳优先搜索</translation>
    </message>
    <message>
        <source>Takes the cell nearest the goal next. Its path may not be the shortest.</source>
        <translation>每次取离终点最近的格子。路径不一定最短。</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>跳点搜索</translation>
    </message>
    <message>
        <source>A* that skips along straight lines. Finds a shortest path, costs aside.</source>
        <translation>沿直线跳跃的 A*。能找到最短路径，但不计代价。</translation>
    </message>
    <message>
        <source>Left hand on the wall</source>
        <translation>左手扶墙</translation>
    </message>
    <message>
        <source>Follows the wall on its left. May circle; its path may not be the shortest.</source>
        <translation>沿左侧的墙走。可能兜圈子；路径不一定最短。</translation>
    </message>
    <message>
        <source>Right hand on the wall</source>
        <translation>右手扶墙</translation>
    </message>
    <message>
        <source>Follows the wall on its right. May circle; its path may not be the shortest.</source>
        <translation>沿右侧的墙走。可能兜圈子；路径不一定最短。</translation>
    </message>
    <message>
        <source>Pledge&apos;s algorithm</source>
        <translation>Pledge 算法</translation>
    </message>
    <message>
        <source>Counts turns to let go of walls. May circle; its path may not be the shortest.</source>
        <translation>靠累计转向来离开墙。可能兜圈子；路径不一定最短。</translation>
    </message>
    <message>
        <source>Trémaux&apos;s algorithm</source>
        <translation>Trémaux 算法</translation>
    </message>
    <message>
        <source>Chalks the floor and always gets out. Its path may not be the shortest.</source>
        <translation>在地上做记号，总能走出去。路径不一定最短。</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>死路填充</translation>
    </message>
    <message>
        <source>Fills dead ends, then searches the rest. Finds the shortest path in moves.</source>
        <translation>先填掉死路，再搜索其余部分。能找到步数最少的路径。</translation>
    </message>
    <message>
        <source>Micromouse flood fill</source>
        <translation>电脑鼠洪水填充</translation>
    </message>
    <message>
        <source>Learns walls as it meets them. Its path may not be the shortest.</source>
        <translation>边走边记住遇到的墙。路径不一定最短。</translation>
    </message>
    <message>
        <source>solver</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>一条死路</translation>
    </message>
    <message>
        <source>The stack lesson</source>
        <translation>栈课例</translation>
    </message>
    <message>
        <source>The recursion lesson</source>
        <translation>递归课例</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>The old town</source>
        <translation>老城区</translation>
    </message>
    <message>
        <source>Hedge maze, with thin walls</source>
        <translation>树篱迷宫（细墙）</translation>
    </message>
    <message>
        <source>The marsh, with costs</source>
        <translation>沼泽（带代价）</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Not {cell}.</source>
        <translation>不是 {cell}。</translation>
    </message>
    <message>
        <source>No: {reason}.</source>
        <translation>不对：{reason}。</translation>
    </message>
    <message>
        <source>The generator and seed in the file do not give this maze.</source>
        <translation>文件中的生成算法和种子得不到这个迷宫。</translation>
    </message>
    <message>
        <source>Printing takes up to {limit:,} blocks. Export this maze as a PDF or PNG.</source>
        <translation>打印最多支持 {limit:,} 块。请把这个迷宫导出为 PDF 或 PNG。</translation>
    </message>
    <message>
        <source>That is over {limit:,} characters. Use the command mazegui solve.</source>
        <translation>内容超过 {limit:,} 个字符。请使用命令 mazegui solve。</translation>
    </message>
    <message>
        <source>Wall brush</source>
        <translation>墙画笔</translation>
    </message>
    <message>
        <source>The left button draws walls and the right erases. Drag the start or a goal.</source>
        <translation>左键画墙，右键擦除。起点和终点可以拖动。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Removes walls and costs.</source>
        <translation>擦除墙和代价。</translation>
    </message>
    <message>
        <source>Cost brush</source>
        <translation>代价画笔</translation>
    </message>
    <message>
        <source>Sets what it costs to enter a cell. The right button sets it back to 1.</source>
        <translation>设置进入格子的代价。右键恢复为 1。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases.</source>
        <translation>从一端拖到另一端。右键擦除。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag from corner to corner. The right button erases.</source>
        <translation>从一角拖到对角。右键擦除。</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Walls in a whole open area. The right button clears joined walls.</source>
        <translation>把整片通路填成墙。右键清除相连的墙。</translation>
    </message>
    <message>
        <source>Move the start or a goal</source>
        <translation>移动起点或终点</translation>
    </message>
    <message>
        <source>Place the start</source>
        <translation>放置起点</translation>
    </message>
    <message>
        <source>Click where the solver should begin.</source>
        <translation>点击算法出发的位置。</translation>
    </message>
    <message>
        <source>Add or remove a goal</source>
        <translation>添加或移除终点</translation>
    </message>
    <message>
        <source>Click a cell to add a goal, or a goal to remove it. One goal always stays.</source>
        <translation>点击格子添加终点，点击终点将其移除。至少保留一个终点。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag to select a region. Drag inside it to move it.</source>
        <translation>拖动以选择区域，在区域内拖动可移动它。</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag to move the view. The middle button does this with any tool.</source>
        <translation>拖动以移动视图。使用任何工具时都可以用中键平移。</translation>
    </message>
    <message>
        <source>This takes a while on a large maze. Press ↻ above to begin.</source>
        <translation>大迷宫需要一些时间。点击上方的 ↻ 开始。</translation>
    </message>
    <message>
        <source>“Wall symbols”</source>
        <translation>“墙的符号”</translation>
    </message>
    <message>
        <source>“Start cell”</source>
        <translation>“起点坐标”</translation>
    </message>
    <message>
        <source>“Crop”</source>
        <translation>“裁剪”</translation>
    </message>
    <message>
        <source>“Grid pitch”</source>
        <translation>“网格间距”</translation>
    </message>
    <message>
        <source>“Threshold”</source>
        <translation>“阈值”</translation>
    </message>
    <message>
        <source>{value} is not a file name.</source>
        <translation>{value} 不是文件名。</translation>
    </message>
    <message>
        <source>No wall goes round the maze, so its edges are not clear. Give them with --crop (crop=).</source>
        <translation>迷宫四周没有围墙，无法确定其边界。请用 --crop（crop=）指定。</translation>
    </message>
</context>
</TS>
