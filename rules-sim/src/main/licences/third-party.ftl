<#-- Writes META-INF/THIRD-PARTY.txt from the poms of the libraries in the jar. -->
Azar's own licence is in azar-LICENSE. This jar also holds the libraries below.
The Apache License 2.0 is in LICENSE, and the notices that it calls for are in NOTICE.
<#-- The MIT and BSD licences name a holder, which no pom gives. These are from the libraries' sources. -->
<#assign copyrights = {
  "me.tongfei": {"years": "2015-2020", "holder": "Tongfei Chen"},
  "org.jline": {"years": "2002-2023", "holder": "the original author(s)"},
  "org.pcollections": {"years": "2008, 2022", "holder": "Harold Cooper and Ran Ari-Gur"},
  "org.slf4j": {"years": "2004-2023", "holder": "QOS.ch"}
}>
<#list dependencyMap as entry>
<#assign library = entry.getKey() licences = entry.getValue()?join(", ")>

== ${library.name} (${library.groupId}:${library.artifactId}:${library.version})
${licences}
<#if licences?contains("MIT")>

<#assign copyright = copyrights[library.groupId]>
<#include "META-INF/licenses/mit/license.txt.ftl">
<#elseif licences?contains("BSD")>

<#assign copyright = copyrights[library.groupId] organizationName = library.name + " project">
<#include "META-INF/licenses/bsd_3/license.txt.ftl">
<#elseif licences?contains("Unicode")>

UNICODE LICENSE V3

COPYRIGHT AND PERMISSION NOTICE

Copyright (c) 2016-2025 Unicode, Inc.

NOTICE TO USER: Carefully read the following legal agreement. BY
DOWNLOADING, INSTALLING, COPYING OR OTHERWISE USING DATA FILES, AND/OR
SOFTWARE, YOU UNEQUIVOCALLY ACCEPT, AND AGREE TO BE BOUND BY, ALL OF THE
TERMS AND CONDITIONS OF THIS AGREEMENT. IF YOU DO NOT AGREE, DO NOT
DOWNLOAD, INSTALL, COPY, DISTRIBUTE OR USE THE DATA FILES OR SOFTWARE.

Permission is hereby granted, free of charge, to any person obtaining a
copy of data files and any associated documentation (the "Data Files") or
software and any associated documentation (the "Software") to deal in the
Data Files or Software without restriction, including without limitation
the rights to use, copy, modify, merge, publish, distribute, and/or sell
copies of the Data Files or Software, and to permit persons to whom the
Data Files or Software are furnished to do so, provided that either (a)
this copyright and permission notice appear with all copies of the Data
Files or Software, or (b) this copyright and permission notice appear in
associated Documentation.

THE DATA FILES AND SOFTWARE ARE PROVIDED "AS IS", WITHOUT WARRANTY OF ANY
KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF
MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT OF
THIRD PARTY RIGHTS.

IN NO EVENT SHALL THE COPYRIGHT HOLDER OR HOLDERS INCLUDED IN THIS NOTICE
BE LIABLE FOR ANY CLAIM, OR ANY SPECIAL INDIRECT OR CONSEQUENTIAL DAMAGES,
OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS OF USE, DATA OR PROFITS,
WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION,
ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF THE DATA
FILES OR SOFTWARE.

Except as contained in this notice, the name of a copyright holder shall
not be used in advertising or otherwise to promote the sale, use or other
dealings in these Data Files or Software without prior written
authorization of the copyright holder.
<#elseif !licences?contains("Apache")>
<#stop "Add the text of " + licences + " for " + library.name + ".">
</#if>
</#list>
