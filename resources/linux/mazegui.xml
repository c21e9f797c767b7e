<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazegui-maze">
    <comment>Maze</comment>
    <comment xml:lang="zh_CN">迷宫</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mazegui"/>
    <glob pattern="*.maze"/>
    <magic><match type="string" offset="0" value="mazegui maze "/></magic>
  </mime-type>
</mime-info>
