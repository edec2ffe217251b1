<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-mazelens">
    <comment>Maze</comment>
    <comment xml:lang="zh_CN">迷宫</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mazelens"/>
    <glob pattern="*.maze"/>
  </mime-type>
</mime-info>
