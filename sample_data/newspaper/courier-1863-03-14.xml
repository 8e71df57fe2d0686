<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1863-03-14"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>From Elswick Mills.</head>
<p>The Council on the 30th ult. reported upon the tax on tobacco.</p>
<p>An inquest was held on the 17th inst. on the body of a man who died of dropsy at the residence of Lieut. James E. Ashby.</p>
<p>Col. Silas E. Radwell was brought before the Mayor on Thursday evening last, charged with stealing lumber, and discharged. Miss Ellen Blackford was brought before the Mayor on the 17th inst., charged with fast driving, and fined $three. The steamer Eliza, Capt. Kenby, arrived on Tuesday morning from Bradburg with coal and candles.</p>
<p>A letter from Port Dunworth says that the roads are impassable, and that iron is not to be had. The Legislature on the 17th inst. rejected a plan for lighting the wharves.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The attendance was small, owing to the weather.</p>
<p>Near Halville, Miss Emily Ashley, aged 47 years, was thrown from a wagon and much hurt. The Legislature on the 1st ult. reported upon the claim of the widow of Capt. John A. Dunwell. On the 2d ult., on Water street, a mill belonging to Capt. Edward A. Ashwell was carried off by the freshet. Lieut. Joseph J. Woodfield was brought before the Mayor on the 2d inst., charged with stealing flour, and fined $two. We shall give the particulars to-morrow.</p>
<p>On the night of the 4th, Capt. Thomas Whitton, aged 55 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The committee on the night of the 4th laid on the table a petition from Major Robert C. Bradford. On the 6th inst., a mill belonging to Judge William Caldley was struck by lightning.</p>
<p>A letter from Marwell county says that the consumption is raging, and that oats is not to be had. At the residence of Mr. James A. Caldton, on the 6th inst., Mrs. Mary W. Halton, aged 30 years, was thrown from a wagon and much hurt. At the residence of John Caldbridge, on the 28th inst., Miss Lydia Dunworth, aged 47 years, was thrown from a wagon and much hurt. Mrs. Elizabeth Bradwick was brought before the Mayor yesterday, charged with stealing coal, and fined $twenty.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>An inquest was held on the 2d ult. on the body of a man who died of the croup at the hospital. The market for oats is firm, with sales of twenty sacks at $four.</p>
<p>A letter from Port Dunton says that the crops have failed, and that sugar is not to be had.</p>
<p>Judge Silas W. Shelford on Monday evening last rejected the purchase of a burying ground. The committee on Friday, the 12th inst. referred the tax on coal. On the 14th ult., Thomas C. Caldton, aged 38 years, was thrown from a wagon and much hurt. A letter from Bradville says that the roads are impassable, and that oats ia not to be had. The Council on Tuesday, the 12th inst. laid on the table the bill for a bridge at Bradville.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the 4th inst., on Main street, by the Rev. Elsford, Ezra A. Elsmore to Miss Cornelia Elsmore, all of Marford county.</p>
</div>
<div type="wed"><p>On the 30th inst., in this city, by the Rev. Caldwell, Col. Silas M. Yardstead to Miss Sarah Bradford, all of Port Tuckley.</p>
</div>
</div>
<div type="article"><head>Marine News.</head>
<p>The Legislature on the 9th inst. agreed to a pctition from Miss Martha Woodmore.</p>
<p>George A. Fairwick was brought before tbe Mayor on Monday morning, charged with steallng salt, and held to bail.</p>
<p>An inquest was held on Sunday morning on the body of a man who died of the croup at the residence of William A. Ashstead. Mrs. Susan M. Bradbridge was brought before the Mayor on the night of the 1st, charged with stealing whiskey, and fined $15.</p>
<p>The Canal Company at 9 o'clock on Wednesday debated the tax on flour. An inquest was held on Wednesday morning on the body of a man who died of pneumonia in this city. On Monday morning, Miss Ellen Elswell, aged 19 years, was thrown from a wagon and much hurt. Miss Elizabeth Ashbridge was brought before the Mayor on the 2d inst., charged with stealing flour, and discharged.</p>
<p>Nothing of the kind has been seen here for 7 years.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Mrs. Frances Blackford was brought before the Mayor yesterday, charged with fast driving, and sent on for trial.</p>
<p>A letter from Halburg says that the crops have failed, and that butter is not to be had.</p>
<p>Mr. Henry M. Garwell was brought before the Mayor on the night of the 1st, charged with an assault on Dr. Richard B. Ashton, and discharged. On Market street, on Sunday morning, a mill belonging to Major Samuel E. Halden was broken open. In camp near Mount Norcroft, at 4 o'clock on Monday, a barn belonging to Judge Thomas Bradford was struck by lightning. The Council on the 2d inst. referred the purchase of a burying ground. On the 9th inst., at Pemburg, a mill belonging to Miss Frances Fairley was broken open. John C. Ashmore, who died on Monday morning, is said to have left two thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Nothing of the kind has been seen here for five years. The market for flour is rather better, with sales of 64 bushels at $six. Yesterday, a stable belonging to Miss Phoebe Garton was struck by lightning. The committec on Wednesday morning rejected the bill for a bridge at Kenville. Much feeling was shown on both sides. The Legislature on the night of the 3d agreed to the tax on molasses.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>The Markets.</head>
<p>An inquest was held on the 17th inst. on the body of a man who died of typhoid fever in this city. Major Peter S. Halwell, who died on the night of the 1st, is said to have left four thousand dollars to the Meeting House. An inquest was held on the 1st ult. on the body of a man who died of consumption in camp near Fairburg. An inquest was held on Tuesday, the 14th inst. on the body of a man who died of scarlet fever in this city. We shall give the particulars to-morrow. The committee on Friday, the 2d inst. referred the state of Water street. A letter from Norley county says that the roads are impassable, and that bacon is not to be had. The committee on Saturday evening last took up the price of leather.</p>
</div>
<div type="advert"><p>For sale, four bushels of prime flour, just received. Apply to Col. Amos H. Ashmore, Canal row.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>At Ashville, by the Rev. Bradden, Judge Richard B. Langley to Miss Phoebe Halford, all of Kenwell county.</p>
</div>
<div type="wed"><p>On Tuesday, the 14th inst., by the Rev. Halbridge, Major Richard B. Langby to Mlss Martha Shelworth, all of Elsbridge county.</p>
</div>
</div>
<div type="advert"><p>Lost, on board the steamer Elizabeth, a red cow. The finder will be rewarded by Mrs. Sarah A. Bradwick.</p>
</div>
<div type="advert"><p>At the residence of Capt. Caleb M. Halworth, on Friday evening last, will be sold at auction the stable of the late Col. Isaac E. Caldfield. Terms cash.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The market for coffee is unchanged, with sales of six bushels at $250.</p>
<p>A letter from Ashville says that the crops have failed, and that bacon is not to be had. The brig Harriet, Capt. Marfield, arrived on the 3d ult. from Kenwell Mills with bacon and cotton. An inquest was held on the 19th ult. on the body of a man who died of typhoid fever in this city.</p>
<p>The market for corn is dull, with sales of 50 bushels at $18.</p>
<p>The committee on Monday evening last agreed to the accounts of the alms-house.</p>
<p>The market for cotton is very unsettled, with sales of 72 tons at $forty. On the 4th inst., in this city, a warehouse belonging to Mrs. Sarah M. Thornworth was broken open.</p>
</div>
<div type="advert"><p>Lost, on the 4th inst., a pocket book. The finder will be rewarded by Judge Richard A. Tuckworth.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>The members of Walham Lodge are invited to attend at the Union Chapel at 10 o'clock.</p>
</div>
<div type="advert"><p>For sale, four barrels of prime salt, just received. Apply to Robert C. Caldwell, Market street.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>An inquest was held at 4 o'clock on Sunday on the body of a man who died of pneumonia in camp near Kenville. At the hospital, George S. Fairworth, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>At the residence of Major Robert J. Norworth, Miss Mary Pemwell, aged 27 years, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring. Silas C. Ashbridge was brought before the Mayor on the night of the 1st, charged with passing bad notes, and fined $three.</p>
</div>
<div type="advert"><p>Lost, at 4 o'clock on Saturday, at Mount Ashmore, a red cow. The finder will be rewarded by Miss Jane Kenmore.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The grand jury at half-past 3 o'clock on Friday rejected the bill for a bridge at Mount Whitham. An inquest was held on Sunday, the 9th inst. on the body of a man who died of consumption in this city. On Friday, the 8th inst., in this city, Mr. Peter A. Stanwick, aged 19 years, was thrown from a wagon and much hurt. Mrs. Harriet E. Redden was brought before the Mayor at half-past 3 o'clock on Wednesday, charged with fast driving, and held to bail. The Board of Trade at 3 o'clock on Monday took up the price of leather.</p>
<p>On the night of the 9th, a dwelling belonging to Dr. Hugh W. Hatherworth was carried off by the freshet.</p>
<p>The committee on the 6th inst. took up the purchase of a burying ground.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Lost, on Sunday morning, at Stanburg, a gold watch. The finder will be rewarded by Mrs. Mary M. Dunmore.</p>
</div>
<div type="advert"><p>The members of Caldmore Lodge are invited to attend at the Union Chapel at 10 o'clock.</p>
</div>
<div type="advert"><p>For sale, three hogsheads of prime iron, just received. Apply to Col. Edward Ockford, Main street.</p>
</div>
<div type="advert"><p>Caldford's Balsam cures dropsy and apoplexy. Lieut. William Shelworth, aged 24, was given up to die.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>John H. Kenton, who died on Monday morning, is said to have left ten thousand dollars to the Ashwell street Church.</p>
<p>We shall give the particulars to-morrow. A letter from Port Tuckwick says that the river is rising, and that sugar is not to be had.</p>
<p>The schooner Martha, Capt. Ashwell, arrived on Monday morning from Kenford Mills with tobacco and flour. Nothing of the kind has been seen here for forty years. Nothing of the kind has been seen here for 50 years.</p>
</div>
<div type="advert"><p>For sale, two tons of prime whiskey, just received. Apply to Edward E. Bradton, Main street.</p>
</div>
<div type="advert"><p>Halstead's Balsam cures pneumonia and consumption. Capt. William Shelmore, aged 19, was given up to die.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>The members of Cranby Lodge are invited to attend at St. Robert's Church at 2 o'clock.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Thc market for nails is dull, with sales of three barrels at $five. The schooner Sarah, Capt. Whitstead, arrived at half-past 3 o'clock on Tuesday from Mount Marwell with wool and flour. Miss Mary Bradworth was brought before the Mayor at 10 o'clock on Monday, charged with passing bad notes, and sent on for trial.</p>
<p>In this city, Thomas Halbridge, aged 24 years, was thrown from a wagon and much hurt. The Council on the 4th ult. took up the tax on candlcs.</p>
<p>The schooner Martha, Capt. Garley, arrived on the 4th inst. from Thornburg with coal and molasses. On Friday evening last, at the residence of Capt. Elias S. Ashden, Mrs. Martha C. Bradford, aged 66 years, was thrown from a wagon and much hurt. The Legislature at 11 o'clock on Tuesday reported upon the claim of the widow of Charles R. Marby.</p>
</div>
<div type="advert"><p>Lost, near Thornburg, on Thursday evening last, a mourning brooch. The finder will be rewarded by Mrs. Sarah Norwell.</p>
</div>
<div type="advert"><p>The members of Bradton Lodge are invited to attend at St. William's Church at 2 o'clock.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Council yesterday laid on the table the claim of the widow of Dr. Samuel Bradstead. The steamer Elizabeth, Capt. Ockton, arrived on the 2d ult. from Caldham county with leather and sugar.</p>
<p>The Fire Brigade on Monday, the 9th inst. debated the accounts of the alms-house. The loss is put at forty hundred dollars, and there was no insurance. John Caldwell was brought before the Mayor on the 4th ult., charged with stealing soap, and held to bail.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>At the hospital, a dwelling belonging to Judge John H. Kenby was broken open.</p>
<p>On the 6th inst., Major Charles Ockwell, agcd 55 years, was thrown from a wagon and much hurt.</p>
<p>Capt. Reuben A. Thornfield, who died on Wednesday evening last, is said to have left three thousand dollars to the Ashfield street Church.</p>
</div>
<div type="advert"><p>Broke out of the lot of Col. Elias C. Thornwell, on Wednesday, the 1st inst., a spotted dog, lately bought at Bradton county. I will give $twelve to whoever brings it to me at Bradville. Capt. Peter E. Ashley.</p>
</div>
<div type="advert"><p>Strayed from William Kenden, on Canal row, on the 19th inst., a bay horse, lately bought at Elsville. I will give $ten to whoever brings it to me at Port Ashworth. Lieut. Nathan W. Thornwick.</p>
</div>
<div type="advert"><p>Strayed from Col. Peter A. Stanham, in this city, yesterday, a red cow, lame in the off fore foot. A liberal reward will be paid by Miss Phoebe Hatherstead, Canal row.</p>
</div>
<div type="advert"><p>Broke out of the lot of Judge Isaac T. Ashstead, on Friday evening last, a bay horse, with a slit in one ear. A liberal reward will be paid by Miss Ann Ashworth, Chapel hill.</p>
</div>
<div type="advert"><p>Broke out of the lot of Capt. William W. Elsstead, on the 8th inst., a red cow, with a white face. I will give $three to whoever brings it to me at Mount Hatherby. Col. Richard A. Dunworth.</p>
</div>
<div type="advert"><p>Strayed from William E. Garford, in camp near Whitville, at 4 o'clock on Sunday, a bay horse, four years old. I will give $two to whoever brings it to me at Kenburg. James E. Dunfield.</p>
</div>
</body></text>
</TEI>
